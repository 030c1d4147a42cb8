fatline_test_area(study fatline_core)
target_sources(test_study PRIVATE ../integration/sample_project.cpp ../cmake/cmake_project.cpp)
add_dependencies(test_study fatline)
