fatline_test_area(export fatline_core)
target_sources(test_export PRIVATE ../incremental/program_listing.cpp ../integration/sample_project.cpp)
add_dependencies(test_export fatline)
