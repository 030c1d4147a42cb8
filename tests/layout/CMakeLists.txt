fatline_test_area(layout)
