# CMake's HIP language wants this package in a place where only AMD's own ROCm has it. The lines above say where
# Fatline has found HIP.

if(NOT TARGET hip-lang::device)
    add_library(hip-lang::device INTERFACE IMPORTED)
    set_target_properties(hip-lang::device PROPERTIES
        INTERFACE_COMPILE_DEFINITIONS "$<$<COMPILE_LANGUAGE:HIP>:__HIP_ROCclr__=1>"
        INTERFACE_LINK_OPTIONS "$<$<LINK_LANGUAGE:HIP>:--hip-link>"
        INTERFACE_LINK_LIBRARIES "${_fatline_hip_library}")
endif()
set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
