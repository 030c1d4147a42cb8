fatline_core_area(driver fatline_graph fatline_images fatline_store LLVMObject LLVMTargetParser)
# libstdc++ 12's stable_sort calls a function that the same library marks as deprecated.
target_compile_options(fatline_driver PRIVATE -Wno-deprecated-declarations)
