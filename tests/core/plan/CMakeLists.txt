fatline_test_area(plan fatline_plan)
