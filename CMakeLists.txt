cmake_minimum_required(VERSION 3.25)
project(Fatline VERSION 0.2.0 DESCRIPTION "GPU offload builds for HIP, CUDA and OpenMP" LANGUAGES C CXX)

option(FATLINE_GUI "Build the desktop app; without it, Qt is not needed" ON)
option(FATLINE_TESTS "Build the tests, which use Qt Test; without the app, only core's unit tests" ${FATLINE_GUI})
option(FATLINE_COLOURS_CODE "Colour code in the app, which takes KSyntaxHighlighting" ON)
option(FATLINE_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" "$ENV{CI}")
set(FATLINE_SANITIZERS "" CACHE STRING "A value for -fsanitize=, such as address,undefined")
set(FATLINE_QT_PREFIXES "" CACHE STRING "Where Qt and KSyntaxHighlighting are, if not on the system's paths")
set(FATLINE_OLD_LINUX "" CACHE PATH "A conda prefix with glibc 2.28, to link a command line that runs on old clusters")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/cmake")
include(CompilerSettings)
include(CoreDependencies)
include(EmbedFiles)

add_custom_target(programs)
add_subdirectory(core)
add_subdirectory(app/cli)

if(FATLINE_GUI OR FATLINE_TESTS)
    include(QtDependencies)
endif()
if(FATLINE_GUI)
    add_subdirectory(app/gui)
endif()

add_subdirectory(packaging)

if(FATLINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
