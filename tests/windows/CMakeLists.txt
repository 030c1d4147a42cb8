fatline_test_area(windows)
