fatline_test_area(remedies fatline_core)
target_sources(test_remedies PRIVATE ../integration/sample_project.cpp ../cmake/cmake_project.cpp)
add_dependencies(test_remedies fatline)
