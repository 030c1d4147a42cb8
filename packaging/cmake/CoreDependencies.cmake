find_package(Threads REQUIRED)
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_library(LZ4_LIBRARY lz4 REQUIRED)
find_path(LZ4_INCLUDE_DIR lz4.h REQUIRED)

# Component archives, not libLLVM: loading the shared library would cost every start about 15 ms.
add_library(fatline_llvm INTERFACE)
target_include_directories(fatline_llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(fatline_llvm INTERFACE LLVMSupport Threads::Threads)
