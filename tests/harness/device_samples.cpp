#include "tests/harness/device_samples.h"

#include "core/process/environment.h"
#include "core/support/path.h"
#include "tests/harness/installed.h"

#include <QtLogging>

#include <stdexcept>

namespace fatline::test {

bool DeviceSamples::canBuildHip() {
    return llvm::all_of(Strings{"clang-19", "clang-22", "ld.lld-22", "llvm-readelf-22"},
                        [](const std::string& name) { return !program(name).empty(); });
}

bool DeviceSamples::canBuildCuda() {
    return !program("clang-22").empty() && isFile(joinPath(cudaToolkit(), "bin/nvcc")) &&
           !program("cuobjdump").empty() && !program("nvdisasm").empty();
}

bool DeviceSamples::canBuildOpenMp() {
    return canBuildHip() && canBuildCuda() && !openMpLibraries().empty() && !rocmDeviceLibraries().empty();
}

std::string DeviceSamples::source(const std::string& name) {
    return FATLINE_SOURCE_DIR "/tests/inputs/images/" + name;
}

std::string DeviceSamples::hip(const std::string& output, std::string_view flags, const std::string& clang) const {
    return compile({program(clang), "-O2", "-fPIC", "-nogpuinc", "-nogpulib", "-x", "hip", source("kernels.cu")},
                   output, flags);
}

std::string DeviceSamples::cuda(const std::string& output, std::string_view flags) const {
    return compile({program("clang-22"), "-O2", "-fPIC", "-nogpuinc", "-nogpulib", "-Wno-unknown-cuda-version",
                    "--cuda-path=" + cudaToolkit(), source("kernels.cu")},
                   output, flags);
}

std::string DeviceSamples::nvcc(const std::string& output, std::string_view flags) const {
    return compile({findProgram("nvcc", {joinPath(cudaToolkit(), "bin")}).value_or(""), source("kernels.cu")}, output,
                   flags);
}

std::string DeviceSamples::openMp(const std::string& output, std::string_view flags) const {
    // The macro is for glibc 2.41, whose 128-bit complex type this clang refuses for NVIDIA.
    return compile({program("clang-19"), "-O2", "-fopenmp", "-w", "-D__TC__=__DC__", "--cuda-path=" + cudaToolkit(),
                    "--rocm-device-lib-path=" + rocmDeviceLibraries(),
                    "--libomptarget-nvptx-bc-path=" + openMpLibraries(), "-L" + openMpLibraries(), source("regions.c")},
                   output, flags);
}

std::string DeviceSamples::tool(std::string_view line) const {
    Strings command = split(line, ' ');
    command.front() = program(command.front());
    return mustRun(command);
}

std::string DeviceSamples::compile(Strings command, const std::string& output, std::string_view flags) const {
    llvm::append_range(command, split(flags, ' '));
    command.insert(command.end(), {"-o", output});
    mustRun(command);
    return path(output);
}

std::string DeviceSamples::mustRun(const Strings& command) const {
    ProcessResult result = run(command);
    if (!result.succeeded()) {
        qWarning("%s\n%s", shellLine(command).c_str(), result.output.c_str());
        throw std::runtime_error(command.front() + " failed");
    }
    return std::move(result.output);
}

} // namespace fatline::test
