fatline_test_area(compilers fatline_core)
target_sources(test_compilers PRIVATE ../integration/sample_project.cpp ../launcher/launcher_project.cpp)
add_dependencies(test_compilers fatline)
