fatline_test_area(vendors fatline_core)
target_sources(test_vendors PRIVATE ../integration/sample_project.cpp ../launcher/launcher_project.cpp)
add_dependencies(test_vendors fatline)
