# LLVM's and Qt's CMake packages are this computer's. This points their libraries at the ones for Arm.
function(fatline_relocate target path)
    get_target_property(configurations ${target} IMPORTED_CONFIGURATIONS)
    foreach(configuration IN LISTS configurations)
        set_target_properties(${target} PROPERTIES IMPORTED_LOCATION_${configuration} "${path}")
    endforeach()
endfunction()

foreach(library IN LISTS LLVM_AVAILABLE_LIBS)
    if(TARGET ${library})
        fatline_relocate(${library} "${FATLINE_ARM_LIBRARIES}/usr/lib/llvm-${LLVM_VERSION_MAJOR}/lib/lib${library}.a")
    endif()
endforeach()
set_target_properties(LLVMSupport PROPERTIES
    INTERFACE_LINK_LIBRARIES "LLVMDemangle;${CMAKE_LIBRARY_PATH}/libz.a;${CMAKE_LIBRARY_PATH}/libzstd.a;dl;m")

foreach(module IN ITEMS Core Test)
    fatline_relocate(Qt6::${module} "${FATLINE_ARM_QT}/usr/lib/aarch64-linux-gnu/libQt6${module}.so.6")
endforeach()
target_link_options(fatline_qt INTERFACE LINKER:--allow-shlib-undefined)
