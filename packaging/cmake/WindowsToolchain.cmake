# Windows on x86-64, by clang with Debian's MinGW. FATLINE_WINDOWS_LIBRARIES is the prefix that packaging/windows.sh fills.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER clang-22)
set(CMAKE_CXX_COMPILER clang++-22)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
foreach(language IN ITEMS C CXX ASM)
    set(CMAKE_${language}_COMPILER_TARGET x86_64-w64-mingw32)
endforeach()
# That libstdc++ was built by GCC, which emulates thread-local storage.
set(CMAKE_CXX_FLAGS_INIT "-femulated-tls -pthread")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld -static -pthread")
set(CMAKE_FIND_ROOT_PATH "${FATLINE_WINDOWS_LIBRARIES}")
foreach(kind IN ITEMS LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_CROSSCOMPILING_EMULATOR env WINEDEBUG=-all DISPLAY= "WINEPREFIX=${FATLINE_WINDOWS_LIBRARIES}/wine"
    WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=d wine)
