fatline_core_area(project fatline_gpu fatline_options)

# Only toml++'s headers, so that the programs need no shared library for it.
target_include_directories(fatline_project SYSTEM PRIVATE
    $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)

fatline_embed_files(fatline_project bundledExamples "${PROJECT_SOURCE_DIR}/resources/examples")
