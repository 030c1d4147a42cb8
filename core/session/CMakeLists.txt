get_target_property(earlier_areas fatline_core INTERFACE_LINK_LIBRARIES)
fatline_core_area(session ${earlier_areas})
