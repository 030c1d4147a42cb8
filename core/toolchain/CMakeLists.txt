fatline_core_area(toolchain fatline_store fatline_project LLVMTargetParser)
# libstdc++ 12's stable_sort calls a function that the same library marks as deprecated.
target_compile_options(fatline_toolchain PRIVATE -Wno-deprecated-declarations)
