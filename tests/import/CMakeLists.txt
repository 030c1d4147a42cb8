fatline_test_area(import fatline_core)
target_sources(test_import PRIVATE ../integration/sample_project.cpp)
add_dependencies(test_import fatline)
