#include "tests/harness/compilers.h"

#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/path.h"
#include "tests/harness/installed.h"

namespace fatline::test {
namespace {

std::string installed(const std::string& name) {
    const std::string path = joinPath(FATLINE_BIN_DIR "/../compilers", name);
    return isFolder(path) ? realPath(path) : "";
}

} // namespace

std::string TestedCompiler::path() const {
    const std::string name = "clang-" + std::to_string(major);
    return installed(name).empty() ? program(name) : joinPath(installed(name), "bin/clang");
}

std::string TestedCompiler::hip() const {
    return major < 19 ? installed("hip-5") : hip7();
}

std::string TestedCompiler::deviceLibraries() const {
    if (major < 19)
        return installed("hip-5/amdgcn/bitcode");
    return installed(major < 22 ? "device-libs-6/lib/amdgcn/bitcode" : "hip-7/amdgcn/bitcode");
}

std::string TestedCompiler::cuda() const {
    return major < 22 ? installed("cuda-12") : cudaToolkit();
}

bool testsAllCompilers() {
    return !environmentVariable("FATLINE_TEST_ALL_COMPILERS").empty();
}

std::string spirvTranslatorFolder() {
    return installed("spirv/usr/bin");
}

std::vector<int> testedMajors() {
    if (!testsAllCompilers())
        return {19, 22, 23};
    return {17, 18, 19, 20, 21, 22, 23, 24};
}

std::string hip7() {
    return installed("hip-7");
}

} // namespace fatline::test
