fatline_core_area(build fatline_cluster fatline_store fatline_checks fatline_diagnostics fatline_plan fatline_toolchain)
target_link_libraries(fatline_build PRIVATE "${ZSTD_LIBRARY}")
