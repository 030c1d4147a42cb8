fatline_test_area(launcher fatline_session)
target_sources(test_launcher PRIVATE ../integration/sample_project.cpp)
add_dependencies(test_launcher fatline)
