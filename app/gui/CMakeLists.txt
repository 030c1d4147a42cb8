file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/app/gui/main\\.cpp$")
add_library(fatline_gui STATIC ${sources})
target_link_libraries(fatline_gui PUBLIC fatline_core fatline_qt Qt6::Svg Qt6::Widgets KF6::SyntaxHighlighting)
target_compile_definitions(fatline_gui PUBLIC FATLINE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(fatline_gui PRIVATE precompiled.h)
set_target_properties(fatline_gui PROPERTIES AUTOMOC ON)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB icons CONFIGURE_DEPENDS "${resources}/icons/*.svg")
qt_add_resources(fatline_gui icons BASE "${resources}" FILES ${icons})
file(GLOB definitions CONFIGURE_DEPENDS "${resources}/syntax/*.xml")
qt_add_resources(fatline_gui syntax PREFIX /org.kde.syntax-highlighting/syntax-addons BASE "${resources}/syntax"
    FILES ${definitions})

add_executable(fatline-gui main.cpp)
target_link_libraries(fatline-gui PRIVATE fatline_gui)
add_dependencies(programs fatline-gui)
