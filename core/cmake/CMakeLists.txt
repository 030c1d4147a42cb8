fatline_core_area(cmake fatline_launcher fatline_import)
fatline_embed_files(fatline_cmake cmakeScripts "${PROJECT_SOURCE_DIR}/resources/cmake")
