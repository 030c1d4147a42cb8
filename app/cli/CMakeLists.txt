# Objects, not an archive: nothing refers to a command, which registers itself. The man page is made from them too.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/app/cli/main\\.cpp$")
add_library(fatline_commands OBJECT ${sources})
target_link_libraries(fatline_commands PUBLIC fatline_core)
target_compile_definitions(fatline_commands PUBLIC FATLINE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(fatline_commands REUSE_FROM fatline_support)

add_executable(fatline main.cpp)
target_link_libraries(fatline PRIVATE fatline_commands CLI11::CLI11)
target_precompile_headers(fatline REUSE_FROM fatline_support)
add_dependencies(programs fatline)
