fatline_test_area(cases fatline_project)
add_dependencies(test_cases fatline)
