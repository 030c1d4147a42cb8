fatline_test_area(parts fatline_core)
target_sources(test_parts PRIVATE ../integration/sample_project.cpp)
add_dependencies(test_parts fatline)
