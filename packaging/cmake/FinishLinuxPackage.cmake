# CPack runs this between installing into its own folder and packing it.
set(prefix "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")

if(CPACK_GENERATOR STREQUAL "DEB")
    file(GLOB pages "${prefix}/share/man/*/*")
    execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
    file(COPY_FILE "${prefix}/share/doc/fatline/LICENSE" "${prefix}/share/doc/fatline/copyright")
    # Debian's zsh looks in site-functions only below /usr/local.
    file(RENAME "${prefix}/share/zsh/site-functions" "${prefix}/share/zsh/vendor-completions")
else()
    if(CPACK_FATLINE_PORTABLE)
        file(COPY_FILE "${CPACK_FATLINE_PORTABLE}/fatline" "${prefix}/bin/fatline")
        # Those for other processors, which the window can copy to a far end.
        file(GLOB others "${CPACK_FATLINE_PORTABLE}/../Linux-*")
        cmake_path(GET CPACK_FATLINE_PORTABLE FILENAME own)
        list(FILTER others EXCLUDE REGEX "/${own}$")
        file(COPY ${others} DESTINATION "${prefix}/lib/fatline")
    endif()
    execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/../carry-libraries" all "${prefix}" ${CPACK_FATLINE_QT_FOLDERS}
        COMMAND_ERROR_IS_FATAL ANY)
endif()
