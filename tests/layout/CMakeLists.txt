fatline_test_area(layout)
add_dependencies(test_layout fatline_gui)
set_source_files_properties(window_access_test.cpp PROPERTIES
    COMPILE_DEFINITIONS FATLINE_WINDOW_LIBRARY="$<TARGET_FILE:fatline_gui>")
