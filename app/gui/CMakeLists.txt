file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/app/gui/main\\.cpp$")
add_library(fatline_gui STATIC ${sources})
target_link_libraries(fatline_gui PUBLIC fatline_core fatline_qt Qt6::Svg Qt6::Widgets)
if(FATLINE_COLOURS_CODE)
    target_link_libraries(fatline_gui PUBLIC KF6::SyntaxHighlighting)
else()
    set_source_files_properties(widgets/highlighter.cpp PROPERTIES COMPILE_DEFINITIONS FATLINE_PLAIN_CODE)
endif()
# The window shows what another computer sends, so an index that is out of range must not go on to touch memory.
target_compile_definitions(fatline_gui PUBLIC FATLINE_VERSION="${PROJECT_VERSION}" _GLIBCXX_ASSERTIONS
    $<$<PLATFORM_ID:Darwin>:_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST>)
target_precompile_headers(fatline_gui PRIVATE precompiled.h)
fatline_use_moc(fatline_gui)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB icons CONFIGURE_DEPENDS "${resources}/icons/*.svg")
qt_add_resources(fatline_gui icons BASE "${resources}" FILES ${icons})
file(GLOB definitions CONFIGURE_DEPENDS "${resources}/syntax/*.xml")
qt_add_resources(fatline_gui syntax PREFIX /org.kde.syntax-highlighting/syntax-addons BASE "${resources}/syntax"
    FILES ${definitions})
file(GLOB_RECURSE pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*")
qt_add_resources(fatline_gui manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}" FILES "${PROJECT_SOURCE_DIR}/README.md" ${pages})

add_executable(fatline-gui WIN32 MACOSX_BUNDLE main.cpp)
set_target_properties(fatline-gui PROPERTIES MACOSX_BUNDLE_BUNDLE_NAME Fatline MACOSX_BUNDLE_ICON_FILE fatline.icns
    MACOSX_BUNDLE_GUI_IDENTIFIER local.fatline.Fatline MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
target_link_libraries(fatline-gui PRIVATE fatline_gui)
add_dependencies(programs fatline-gui)

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
set(compiled "")
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    add_custom_command(OUTPUT ${name}.qm COMMAND Qt6::lrelease -silent "${catalogue}" -qm ${name}.qm DEPENDS "${catalogue}")
    list(APPEND compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
endforeach()
qt_add_resources(fatline_gui translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
add_custom_target(update-translations COMMAND "${PROJECT_SOURCE_DIR}/translations/update" $<TARGET_FILE:Qt6::lupdate>)
