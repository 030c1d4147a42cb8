cmake_minimum_required(VERSION 3.21)
project(blur LANGUAGES CXX)

set(BLUR_RADIUS 2 CACHE STRING "How many neighbours on each side go into an average")
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# One source serves both vendors.
if(CMAKE_CUDA_ARCHITECTURES)
    set(language CUDA)
else()
    set(language HIP)
endif()
enable_language(${language})
set_source_files_properties(blur.cu PROPERTIES LANGUAGE ${language})

configure_file(radius.h.in radius.h)

add_library(kernels STATIC blur.cu)
target_include_directories(kernels PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")

add_executable(blur main.cpp)
target_link_libraries(blur PRIVATE kernels)
install(TARGETS blur)

enable_testing()
add_test(NAME on-cpu COMMAND blur --cpu)
add_test(NAME on-gpu COMMAND blur)
set_tests_properties(on-gpu PROPERTIES SKIP_REGULAR_EXPRESSION "No GPU was found")
