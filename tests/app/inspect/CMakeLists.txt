fatline_test_area(inspect)
add_dependencies(test_inspect fatline)
