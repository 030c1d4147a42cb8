include(GNUInstallDirs)
set(resources "${PROJECT_SOURCE_DIR}/resources")
set(here "${CMAKE_CURRENT_BINARY_DIR}")
set(share "${CMAKE_INSTALL_DATADIR}")
set(documents "${share}/doc/fatline")
string(TIMESTAMP release_date "%Y-%m-%d" UTC)

file(GLOB sources CONFIGURE_DEPENDS reference/*.cpp)
add_executable(fatline-reference ${sources})
target_link_libraries(fatline-reference PRIVATE fatline_commands)
target_precompile_headers(fatline-reference REUSE_FROM fatline_support)
set_target_properties(fatline-reference PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${here}")
file(GLOB pages "${resources}/man/*")
set(generated fatline.1 fatline-gui.1 fatline.toml.5 fatline.schema.json)
add_custom_command(OUTPUT ${generated} COMMAND fatline-reference "${resources}/man" ${release_date} .
    DEPENDS fatline-reference ${pages} VERBATIM)

# The programs find lib/fatline from bin, so neither folder follows GNUInstallDirs.
install(TARGETS fatline DESTINATION bin)
install(FILES "${here}/fatline.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${here}/fatline.toml.5" DESTINATION "${CMAKE_INSTALL_MANDIR}/man5")
install(FILES "${here}/fatline.schema.json" DESTINATION "${share}/fatline")
install(FILES "${resources}/completion/fatline" DESTINATION "${share}/bash-completion/completions")
install(FILES "${resources}/completion/_fatline" DESTINATION "${share}/zsh/site-functions")
install(FILES ../README.md ../LICENSE DESTINATION "${documents}")
install(DIRECTORY ../docs DESTINATION "${documents}")

# What is compiled into the programs. Debian's notices refer to its common texts.
foreach(package IN ITEMS llvm-${LLVM_VERSION_MAJOR}-dev libtomlplusplus-dev libcli11-dev libarchive-dev)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES "${notice}" DESTINATION "${documents}/licenses/${package}" OPTIONAL)
endforeach()
install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION "${documents}/licenses/common-licenses" OPTIONAL)
if(FATLINE_WINDOWS_LIBRARIES)
    install(DIRECTORY "${FATLINE_WINDOWS_LIBRARIES}/licenses" DESTINATION "${documents}")
    # What the window copies to a far end.
    install(DIRECTORY "${PROJECT_BINARY_DIR}/lib/fatline" DESTINATION lib OPTIONAL)
endif()

if(FATLINE_GUI)
    include(InstallWindow)
endif()

if(LINUX)
    add_subdirectory(portable)
endif()

add_custom_target(installables ALL DEPENDS ${generated})
add_dependencies(programs installables)
include(Packages)
