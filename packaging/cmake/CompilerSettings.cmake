set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(CCACHE ccache)
if(CCACHE AND UNIX AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache handles precompiled headers only with these two relaxations.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 "${CCACHE}")
endif()

include_directories("${PROJECT_SOURCE_DIR}")
if(MSVC)
    add_compile_options(/utf-8 /bigobj)
else()
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffunction-sections -fdata-sections)
endif()
if(APPLE)
    # Before libc++ 20, std::stop_token and std::jthread are behind this.
    add_compile_options(-fexperimental-library)
endif()
if(WIN32)
    # The limits on nesting are set for Linux's 8 MiB of stack, and Windows gives one.
    add_link_options("$<IF:$<BOOL:${MINGW}>,LINKER:--stack=8388608,LINKER:/STACK:8388608>")
else()
    # Not -fPIE for programs: they share precompiled headers with libraries.
    add_compile_options(-fPIC)
endif()
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
# LLVM's package asks for libz3, which nothing here uses and which would slow every start.
add_link_options("$<$<PLATFORM_ID:Linux>:LINKER:--gc-sections>" "$<$<PLATFORM_ID:Linux>:LINKER:--as-needed>")
if(FATLINE_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()
if(FATLINE_SANITIZERS)
    # LLVM's libraries are built without the type information that vptr checks need.
    add_compile_options(-fsanitize=${FATLINE_SANITIZERS} -fno-sanitize=vptr -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${FATLINE_SANITIZERS})
endif()
