fatline_test_area(plan fatline_session)

add_executable(replayed_tool replayed_tool/main.cpp)
target_link_libraries(replayed_tool PRIVATE fatline_process)
add_dependencies(test_plan replayed_tool)
