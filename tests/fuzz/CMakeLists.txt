# Always compiled, so that it cannot fall behind the readers. Only tests/fuzz/run links it.
add_library(fatline_fuzz_readers OBJECT readers.cpp)
target_link_libraries(fatline_fuzz_readers PUBLIC fatline_images)
target_precompile_headers(fatline_fuzz_readers REUSE_FROM fatline_support)

if(FATLINE_SANITIZERS MATCHES "fuzzer-no-link")
    foreach(reader bundle compressed_bundle offload_binary fatbin host amdgpu cubin ptx bitcode)
        add_executable(fuzz_${reader})
        target_link_libraries(fuzz_${reader} PRIVATE fatline_fuzz_readers)
        target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()
