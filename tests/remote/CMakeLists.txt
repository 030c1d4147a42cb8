fatline_test_area(remote fatline_core)
add_dependencies(test_remote fatline)
