fatline_core_area(remote fatline_process)
target_link_libraries(fatline_remote PRIVATE "${ZSTD_LIBRARY}")

# C++ can take a struct apart only with a name for each member, so there is a function for each number of members.
set(names "")
set(functions "")
foreach(count RANGE 1 40)
    list(APPEND names m${count})
    list(JOIN names ", " joined)
    string(APPEND functions "auto tieMembers(auto& value, std::integral_constant<size_t, ${count}>) {\n"
        "    auto& [${joined}] = value;\n    return std::tie(${joined});\n}\n")
endforeach()
file(CONFIGURE OUTPUT generated/tie_members.h @ONLY CONTENT [[
#pragma once
#include <tuple>
namespace fatline::wire {
inline constexpr size_t mostMembers = 40;
@functions@}
]])
target_include_directories(fatline_remote SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/generated")

file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/core/*.h")
set(script "${PROJECT_SOURCE_DIR}/packaging/cmake/ProtocolName.cmake")
add_custom_command(OUTPUT protocolName.cpp DEPENDS ${headers} "${script}" "${PROJECT_SOURCE_DIR}/CMakeLists.txt" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DCORE=${PROJECT_SOURCE_DIR}/core" -DVERSION=${PROJECT_VERSION}
            "-DSYSTEM=${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" -DOUTPUT=protocolName.cpp -P "${script}")
target_sources(fatline_remote PRIVATE protocolName.cpp)
