# `fatline` once more, as one file for old clusters: the same objects, linked with glibc 2.28 and with static libraries.
add_library(fatline_arc4random STATIC arc4random.c)
target_compile_definitions(fatline_arc4random PRIVATE _GNU_SOURCE)
target_link_options(fatline_arc4random INTERFACE LINKER:--wrap=arc4random)
add_library(fatline_newer_glibc OBJECT newer_glibc.c)
target_compile_definitions(fatline_newer_glibc PRIVATE _GNU_SOURCE)
if(FATLINE_GUI)
    target_link_libraries(fatline-gui PRIVATE fatline_arc4random)
endif()
if(FATLINE_ARM_LIBRARIES)
    include(ArmLibraries)
endif()
if(NOT FATLINE_OLD_LINUX)
    return()
endif()

set(archives "")
foreach(name IN ITEMS lzma bz2 nettle zstd lz4 z)
    # Not from Qt's prefix, which has its own.
    find_library(STATIC_${name}_LIBRARY lib${name}.a HINTS ${CMAKE_LIBRARY_PATH} NO_CMAKE_PATH REQUIRED)
    list(APPEND archives "${STATIC_${name}_LIBRARY}")
endforeach()
set(triple ${CMAKE_SYSTEM_PROCESSOR}-conda-linux-gnu)
file(GLOB gcc "${FATLINE_OLD_LINUX}/lib/gcc/${triple}/*.*.*")

add_executable(fatline_portable $<TARGET_OBJECTS:fatline>)
target_link_libraries(fatline_portable PRIVATE fatline_commands fatline_newer_glibc fatline_arc4random dl pthread)
# The archives come first, so the shared libraries of the same names are not needed.
target_link_options(fatline_portable PRIVATE "--sysroot=${FATLINE_OLD_LINUX}/${triple}/sysroot" "--gcc-install-dir=${gcc}"
    -static-libstdc++ -static-libgcc -s ${archives} LINKER:--wrap=posix_spawnp,--allow-shlib-undefined)
set_target_properties(fatline_portable PROPERTIES OUTPUT_NAME fatline LINKER_LANGUAGE CXX SKIP_BUILD_RPATH ON
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/fatline/Linux-${CMAKE_SYSTEM_PROCESSOR}")
add_dependencies(fatline_portable fatline)
add_dependencies(programs fatline_portable)
