fatline_core_area(support)
