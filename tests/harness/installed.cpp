#include "tests/harness/installed.h"

#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline::test {
namespace {

std::string firstHolding(const Strings& folders, std::string_view file) {
    for (const std::string& folder : folders)
        if (isFile(joinPath(folder, file)))
            return folder;
    return {};
}

} // namespace

std::string program(const std::string& name) {
    return findProgram(name).value_or("");
}

std::string cudaToolkit() {
    return firstHolding({"/usr/local/cuda", parentPath(parentPath(program("ptxas")))}, "include/cuda.h");
}

std::string rocmDeviceLibraries() {
    return firstHolding({"/usr/lib/x86_64-linux-gnu/amdgcn/bitcode", "/usr/lib/llvm-17/lib/clang/17/amdgcn/bitcode",
                         "/opt/rocm/amdgcn/bitcode"},
                        "ocml.bc");
}

std::string openMpLibraries() {
    return firstHolding({"/usr/lib/llvm-19/lib", FATLINE_BIN_DIR "/../sdks/openmp-19/lib"}, "libomptarget.so");
}

std::string openMpHeaders() {
    return firstHolding({joinPath(openMpLibraries(), "clang/19/include")}, "omp.h");
}

} // namespace fatline::test
