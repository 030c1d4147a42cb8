fatline_test_area(cmake fatline_core)
target_sources(test_cmake PRIVATE ../integration/sample_project.cpp)
add_dependencies(test_cmake fatline)
