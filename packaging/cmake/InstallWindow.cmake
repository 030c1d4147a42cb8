install(TARGETS fatline-gui RUNTIME DESTINATION bin BUNDLE DESTINATION .)
install(FILES "${here}/fatline-gui.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

add_executable(fatline-render-icon render_icon.cpp)
target_link_libraries(fatline-render-icon PRIVATE fatline_qt Qt6::Svg)
set_target_properties(fatline-render-icon PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${here}")
set(icon "${resources}/icons/fatline.svg")

if(APPLE)
    set(contents fatline-gui.app/Contents)
    add_custom_command(OUTPUT fatline.icns DEPENDS fatline-render-icon "${icon}" VERBATIM
        COMMAND fatline-render-icon "${icon}" 512 512.png COMMAND sips -s format icns 512.png --out fatline.icns)
    list(APPEND generated fatline.icns)
    install(FILES "${here}/fatline.icns" DESTINATION ${contents}/Resources)
    # The window looks for the command line beside itself, and for those of far ends in ../lib/fatline.
    install(TARGETS fatline DESTINATION ${contents}/MacOS)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/lib" DESTINATION ${contents} USE_SOURCE_PERMISSIONS OPTIONAL)
endif()

if(WIN32)
    add_custom_command(OUTPUT fatline.ico COMMAND fatline-render-icon "${icon}" 256 fatline.ico
        DEPENDS fatline-render-icon "${icon}" VERBATIM)
    file(CONFIGURE OUTPUT icon.rc CONTENT "IDI_ICON1 ICON \"${here}/fatline.ico\"\n")
    add_library(fatline_icon OBJECT "${here}/icon.rc")
    set_source_files_properties("${here}/icon.rc" PROPERTIES OBJECT_DEPENDS "${here}/fatline.ico")
    target_sources(fatline-gui PRIVATE $<TARGET_OBJECTS:fatline_icon>)
endif()

if(FATLINE_WINDOWS_LIBRARIES)
    # That Qt is linked in.
    install(DIRECTORY "${FATLINE_WINDOWS_LIBRARIES}/share/org.kde.syntax-highlighting" DESTINATION bin/data)
    install(FILES "${QT_HOST_PATH}/share/qt6/translations/qtbase_de.qm" "${QT_HOST_PATH}/share/qt6/translations/qtbase_zh_CN.qm"
        DESTINATION lib/fatline/qt/translations)
    return()
elseif(WIN32 OR APPLE)
    qt_generate_deploy_app_script(TARGET fatline-gui OUTPUT_SCRIPT deploy_script)
    install(SCRIPT "${deploy_script}")
    if(WIN32)
        install(IMPORTED_RUNTIME_ARTIFACTS KF6::SyntaxHighlighting RUNTIME DESTINATION bin)
    endif()
    return()
endif()

set(metainfo local.fatline.Fatline.metainfo.xml)
configure_file("${resources}/desktop/${metainfo}" ${metainfo} @ONLY)
install(FILES "${here}/${metainfo}" DESTINATION "${share}/metainfo")
install(FILES "${resources}/desktop/fatline-gui.desktop" DESTINATION "${share}/applications")

install(FILES "${icon}" DESTINATION "${share}/icons/hicolor/scalable/apps")
foreach(size IN ITEMS 32 48 128 256)
    add_custom_command(OUTPUT ${size}.png COMMAND fatline-render-icon "${icon}" ${size} ${size}.png
        DEPENDS fatline-render-icon "${icon}" VERBATIM)
    list(APPEND generated ${size}.png)
    install(FILES "${here}/${size}.png" DESTINATION "${share}/icons/hicolor/${size}x${size}/apps" RENAME fatline.png)
endforeach()

cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY "${QT6_INSTALL_PREFIX}" NORMALIZE OUTPUT_VARIABLE plugins)
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY "${QT6_INSTALL_PREFIX}" NORMALIZE
    OUTPUT_VARIABLE catalogues)
set(qt_folders "${plugins}" "${catalogues}" ${FATLINE_QT_PREFIXES})
if(FATLINE_QT_PREFIXES)
    # A Qt that was fetched for the build may be gone tomorrow.
    install(CODE "set(qt_folders [[${qt_folders}]])\nset(carry [[${CMAKE_CURRENT_SOURCE_DIR}/carry-libraries]])")
    install(CODE [[execute_process(COMMAND "${carry}" private "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}" ${qt_folders}
        COMMAND_ERROR_IS_FATAL ANY)]])
else()
    set_target_properties(fatline-gui PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()
