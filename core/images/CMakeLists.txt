find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

fatline_core_area(images fatline_gpu fatline_process)
target_include_directories(fatline_images SYSTEM PRIVATE "${LZ4_INCLUDE_DIR}" "${ARCHIVE_INCLUDE_DIR}")
target_link_libraries(fatline_images PRIVATE LLVMObject LLVMBitReader LLVMDebugInfoDWARF LLVMAMDGPUDisassembler
    ${ARCHIVE_LIBRARIES} ZLIB::ZLIB "${ZSTD_LIBRARY}" "${LZ4_LIBRARY}")
