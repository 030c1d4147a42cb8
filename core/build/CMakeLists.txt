fatline_core_area(build fatline_checks fatline_diagnostics fatline_shortcuts)
target_link_libraries(fatline_build PRIVATE "${ZSTD_LIBRARY}")
