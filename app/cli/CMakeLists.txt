file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fatline ${sources})
target_link_libraries(fatline PRIVATE fatline_core CLI11::CLI11)
target_compile_definitions(fatline PRIVATE FATLINE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(fatline REUSE_FROM fatline_support)
# LLVM's package asks for libz3, which nothing here uses and which would slow every start.
target_link_options(fatline PRIVATE "$<$<PLATFORM_ID:Linux>:LINKER:--as-needed>")
add_dependencies(programs fatline)
