fatline_test_area(cluster fatline_core)
target_sources(test_cluster PRIVATE ../core/build/shell_project.cpp ../integration/sample_project.cpp)
add_dependencies(test_cluster fatline)
