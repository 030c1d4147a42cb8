fatline_test_area(package fatline_project tomlplusplus::tomlplusplus)
add_dependencies(test_package programs)
target_compile_definitions(test_package PRIVATE FATLINE_OLD_LINUX="${FATLINE_OLD_LINUX}"
    FATLINE_OLD_GLIBC="${FATLINE_OLD_LINUX}/${CMAKE_SYSTEM_PROCESSOR}-conda-linux-gnu/sysroot/lib64")
