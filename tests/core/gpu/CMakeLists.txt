fatline_test_area(gpu fatline_gpu)
