fatline_test_area(untidy fatline_core)
target_sources(test_untidy PRIVATE ../integration/sample_project.cpp)
add_dependencies(test_untidy fatline)
