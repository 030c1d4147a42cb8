# Always compiled, so that they cannot fall behind what they test. Only tests/fuzz/run links them with libFuzzer.
add_library(fatline_fuzz_readers OBJECT readers.cpp)
target_link_libraries(fatline_fuzz_readers PUBLIC fatline_images)

add_library(fatline_fuzz_parsers STATIC parsers.cpp)
target_link_libraries(fatline_fuzz_parsers PUBLIC fatline_session)
add_library(fatline_fuzz_parser_targets OBJECT parser_targets.cpp)
target_link_libraries(fatline_fuzz_parser_targets PUBLIC fatline_fuzz_parsers)

foreach(library readers parsers parser_targets)
    target_precompile_headers(fatline_fuzz_${library} REUSE_FROM fatline_support)
endforeach()
add_subdirectory(replay)

function(fatline_fuzzers library)
    foreach(name IN LISTS ARGN)
        add_executable(fuzz_${name})
        target_link_libraries(fuzz_${name} PRIVATE ${library})
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    endforeach()
endfunction()

if(FATLINE_SANITIZERS MATCHES "fuzzer-no-link")
    fatline_fuzzers(fatline_fuzz_readers bundle compressed_bundle offload_binary fatbin host amdgpu cubin ptx bitcode
        kpack package baseline prune)
    file(GLOB parsers RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/samples" samples/*)
    fatline_fuzzers(fatline_fuzz_parser_targets ${parsers})
endif()
