# Added only now that core's libraries are found: a conda prefix has its own zlib and zstd, which must stay
# out of the command line program.
list(APPEND CMAKE_PREFIX_PATH ${FATLINE_QT_PREFIXES})
find_package(Qt6 6.8 REQUIRED COMPONENTS Test)
if(FATLINE_GUI)
    find_package(Qt6 6.8 REQUIRED COMPONENTS Network Svg Widgets)
    find_package(Qt6LinguistTools REQUIRED HINTS "${QT_HOST_PATH}" "${Qt6_DIR}/.." NO_CMAKE_FIND_ROOT_PATH)
    if(FATLINE_COLOURS_CODE)
        find_package(KF6SyntaxHighlighting REQUIRED)
    endif()
endif()

# Qt Test defines macros that differ by folder, which would rule out one precompiled header for all tests.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(fatline_qt INTERFACE)
target_link_libraries(fatline_qt INTERFACE Qt6::Core)
if(FATLINE_QT_PREFIXES AND NOT CMAKE_CROSSCOMPILING)
    # A private Qt needs its own newer libstdc++, and KSyntaxHighlighting must load that Qt too, which takes an
    # RPATH: unlike a RUNPATH, it is inherited.
    list(GET FATLINE_QT_PREFIXES 0 qt_prefix)
    target_link_options(fatline_qt INTERFACE "-L${qt_prefix}/lib" "LINKER:-rpath,${qt_prefix}/lib"
        LINKER:--disable-new-dtags)
    # Otherwise CMake warns, for each program, that this folder hides the system's zlib.
    list(APPEND CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES "${qt_prefix}/lib")
endif()

# CMake 3.25 does not run moc again when a glob gains a file, unless its time stamp is gone.
function(fatline_use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    get_target_property(sources ${target} SOURCES)
    if(NOT sources STREQUAL "${${target}_moc_sources}")
        file(REMOVE "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp")
        set(${target}_moc_sources "${sources}" CACHE INTERNAL "")
    endif()
endfunction()
