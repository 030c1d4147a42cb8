find_package(Threads REQUIRED)
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_library(LZ4_LIBRARY lz4 REQUIRED)
find_path(LZ4_INCLUDE_DIR lz4.h REQUIRED)

# The static libarchive, because the shared one loads libxml2 and ICU at each start.
find_library(ARCHIVE_LIBRARY NAMES libarchive.a archive NAMES_PER_DIR REQUIRED)
find_path(ARCHIVE_INCLUDE_DIR archive.h REQUIRED)
set(ARCHIVE_LIBRARIES "${ARCHIVE_LIBRARY}")
foreach(name IN ITEMS lzma bz2 nettle crypto iconv)
    find_library(ARCHIVE_${name}_LIBRARY ${name})
    if(ARCHIVE_${name}_LIBRARY)
        list(APPEND ARCHIVE_LIBRARIES "${ARCHIVE_${name}_LIBRARY}")
    endif()
endforeach()

# Component archives, not libLLVM: loading the shared library would cost every start about 15 ms.
add_library(fatline_llvm INTERFACE)
target_include_directories(fatline_llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(fatline_llvm INTERFACE LLVMSupport Threads::Threads)
