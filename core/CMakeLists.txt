add_library(fatline_core INTERFACE)

# fatline_core_area(NAME LIBRARY...) makes the library fatline_NAME from the sources below core/NAME.
function(fatline_core_area name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.cpp")
    add_library(fatline_${name} STATIC ${sources})
    target_link_libraries(fatline_${name} PUBLIC fatline_llvm ${ARGN})
    target_link_libraries(fatline_core INTERFACE fatline_${name})
    if(name STREQUAL "support")
        target_precompile_headers(fatline_support PRIVATE "${PROJECT_SOURCE_DIR}/core/precompiled.h")
    else()
        target_precompile_headers(fatline_${name} REUSE_FROM fatline_support)
    endif()
endfunction()

# An area may use only those above it.
set(areas support process store gpu options images project graph driver shortcuts checks plan export diagnostics build
    import launcher cmake study remedies trust remote session)
foreach(area IN LISTS areas)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${area}/CMakeLists.txt")
        add_subdirectory(${area})
    endif()
endforeach()
