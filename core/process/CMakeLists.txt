if(WIN32)
    set(systems windows)
elseif(APPLE)
    set(systems posix macos)
else()
    set(systems posix linux)
endif()
set(other_systems posix linux macos windows)
list(REMOVE_ITEM other_systems ${systems})
list(TRANSFORM other_systems APPEND "/*.cpp")
file(GLOB other_sources CONFIGURE_DEPENDS ${other_systems})
set_source_files_properties(${other_sources} PROPERTIES HEADER_FILE_ONLY ON)

fatline_core_area(process fatline_support "$<$<PLATFORM_ID:Windows>:ntdll;shell32>")

if("linux" IN_LIST systems)
    add_subdirectory(linux/observer)
    set(embed "${PROJECT_SOURCE_DIR}/packaging/cmake/EmbedBinary.cmake")
    add_custom_command(OUTPUT observerLibrary.cpp DEPENDS fatline_observer "${embed}" VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=$<TARGET_FILE:fatline_observer>" -DFUNCTION=observerLibrary
                -DOUTPUT=observerLibrary.cpp -P "${embed}")
    target_sources(fatline_process PRIVATE observerLibrary.cpp)
endif()
