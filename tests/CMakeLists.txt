file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.cpp)
if(WIN32)
    list(FILTER harness_sources EXCLUDE REGEX "/far_end\\.cpp$")
endif()
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(wine_drive Z:)
endif()
add_library(fatline_test_harness STATIC ${harness_sources})
target_link_libraries(fatline_test_harness PUBLIC fatline_process fatline_qt Qt6::Test)
target_compile_definitions(fatline_test_harness PUBLIC
    FATLINE_SOURCE_DIR="${wine_drive}${PROJECT_SOURCE_DIR}" FATLINE_BIN_DIR="${wine_drive}${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_precompile_headers(fatline_test_harness PRIVATE "${PROJECT_SOURCE_DIR}/core/precompiled.h" <QTest>)

# fatline_test_area(NAME LIBRARY...) makes the program test_NAME from the sources of the current folder.
function(fatline_test_area name)
    file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.cpp")
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE fatline_test_harness ${ARGN})
    fatline_use_moc(test_${name})
    target_precompile_headers(test_${name} REUSE_FROM fatline_test_harness)
    fatline_register_test(${name})
endfunction()

function(fatline_register_test name)
    add_test(NAME ${name} COMMAND test_${name})
    # LLVM's crash recovery jumps out of a signal handler, and ThreadSanitizer takes all that follows to be inside it.
    set_tests_properties(${name} PROPERTIES TIMEOUT 1200
        ENVIRONMENT_MODIFICATION "TSAN_OPTIONS=string_append: report_signal_unsafe=0 suppressions='${PROJECT_SOURCE_DIR}/tests/thread_sanitizer.supp'")
endfunction()

file(GLOB areas CONFIGURE_DEPENDS */CMakeLists.txt core/*/CMakeLists.txt app/*/CMakeLists.txt)
if(NOT FATLINE_GUI OR NOT LINUX)
    list(FILTER areas INCLUDE REGEX "/tests/core/[a-z]+/CMakeLists")
endif()
if(CMAKE_CROSSCOMPILING OR NOT LINUX)
    # These observe this computer's tools, which takes a library that is built for it.
    list(FILTER areas EXCLUDE REGEX "/tests/core/(build|process)/")
endif()
foreach(area IN LISTS areas)
    cmake_path(GET area PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
