#include "core/driver/clang/probe.h"

#include "core/driver/clang/arch_coverage.h"
#include "core/driver/clang/offload_flags.h"
#include "core/driver/remembered.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

// Without the barrier, headers and device libraries that do not fit each other would pass.
constexpr std::string_view kernelWithBarrier = R"(
__global__ void mirror(float* values) {
    __shared__ float tile[64];
    tile[threadIdx.x] = sqrtf(values[threadIdx.x]);
    __syncthreads();
    values[threadIdx.x] = tile[63 - threadIdx.x];
}
)";

constexpr std::string_view targetRegion = R"(#include <omp.h>
int main(void) {
    int onHost = 1;
#pragma omp target map(from : onHost)
    onHost = omp_is_initial_device();
    return onHost;
}
)";

struct Trial {
    std::string file;
    std::string source;
    Strings arguments;
    bool links = false;
};

constexpr llvm::StringRef otherHeadersMark = "these are the headers of another SDK";

/// clang searches the folder of HIP or CUDA after the system's, which may hold another version.
const Sdk* sdkWithHeaders(const Capability& capability) {
    return capability.sdk(capability.offload.model == Model::Hip ? SdkKind::Hip : SdkKind::Cuda);
}

std::string versionTest(const Capability& capability) {
    const Sdk& sdk = *sdkWithHeaders(capability);
    const std::string header = sdk.kind == SdkKind::Hip ? "hip/hip_version.h" : "cuda.h";
    std::string test = "#include <" + header + ">\n#if 0";
    for (const char* macro : {"HIP_VERSION_MAJOR", "HIP_VERSION_MINOR", "HIP_VERSION_PATCH", "CUDA_VERSION"})
        if (const int value = macroValue(joinPath(sdk.includeFolder, header), macro))
            test += std::string(" || ") + macro + " != " + std::to_string(value);
    return test + "\n#error " + otherHeadersMark.str() + "\n#endif\n";
}

Trial trialFor(const Capability& capability) {
    switch (capability.offload.model) {
    case Model::Hip:
        return {"probe.hip",
                versionTest(capability) + "#include <hip/hip_runtime.h>" + std::string(kernelWithBarrier),
                {"-c", "--offload-device-only"}};
    case Model::Cuda: return {"probe.cu", versionTest(capability) + std::string(kernelWithBarrier), {"-c"}};
    case Model::OpenMp: return {"probe.c", std::string(targetRegion), {}, true};
    default: return {"probe.c", "void clear(int* value) { *value = 0; }\n", {}, true};
    }
}

class Attempt {
public:
    Attempt(const Compiler& compiler, const Capability& capability, const TargetId& arch, Trial trial)
        : m_trial(std::move(trial)) {
        Arguments arguments = archArguments(capability.offload.model, {{arch, {}}}, compiler.defaultTriple);
        arguments.add(capability.compileArguments(&arch));
        arguments.add(capability.headers);
        arguments.add(m_trial.arguments, {});
        arguments.add({"-O2", "-w", m_trial.file, "-o", "probe.out"}, {});
        if (m_trial.links)
            arguments.add(capability.link);
        m_command = arguments.texts();
        m_command.insert(m_command.begin(), compiler.path);

        m_question = m_command;
        m_question.insert(m_question.end(), {m_trial.source, compiler.fingerprint});
        for (const Sdk& sdk : capability.sdks)
            m_question.push_back(sdk.fingerprint());
    }

    Result<Answer> answer(std::stop_token stop) const {
        return remembered(m_question, [&]() -> Result<ProcessResult> {
            const auto folder = TemporaryFolder::create();
            if (!folder)
                return folder.error();
            if (const Status written = writeFileAtomically(joinPath(folder->path(), m_trial.file), m_trial.source);
                !written)
                return written.error();
            return runProcess({m_command, folder->path(), {{"TMPDIR", folder->path()}}}, {stop});
        });
    }

private:
    Trial m_trial;
    Strings m_command;
    Strings m_question;
};

bool addWorkaroundFor(llvm::StringRef failure, Capability& capability) {
    if (failure.contains(otherHeadersMark)) {
        if (!capability.headers.texts().empty())
            return false;
        const Sdk& sdk = *sdkWithHeaders(capability);
        capability.headers.add(
            {"-isystem", sdk.includeFolder},
            workaround("sdk-headers", msg("clang would find other headers before those of %1", sdk.label())));
        return true;
    }
    if (failure.contains("__AMDGCN_WAVEFRONT_SIZE") && !capability.definesWaveSize) {
        capability.definesWaveSize = true;
        return true;
    }
    if (failure.contains("machine mode '__TC__'") && capability.deviceCompile.texts().empty()) {
        capability.deviceCompile.add(
            {"-D__TC__=__DC__"},
            workaround("no-complex-quad", msg("glibc declares a 128-bit complex type, which this GPU does not have")));
        return true;
    }
    if (failure.contains("__float128 is not supported") && capability.deviceCompile.texts().empty()) {
        capability.deviceCompile.add(
            {"-U__FLOAT128__", "-U__SIZEOF_FLOAT128__"},
            workaround("no-quad", msg("libstdc++ would use a 128-bit type, which this GPU does not have")));
        return true;
    }
    const Sdk* libraries = capability.sdk(SdkKind::DeviceLibs);
    const std::string hipLibrary = libraries ? joinPath(libraries->path, "hip.bc") : "";
    if (failure.contains("__atomic_work_item_fence") && isFile(hipLibrary) &&
        capability.deviceCompile.texts().empty()) {
        capability.deviceCompile.add(
            {"-Xclang", "-mlink-builtin-bitcode", "-Xclang", hipLibrary},
            workaround("hip-bitcode", msg("these HIP headers need hip.bc, which clang no longer links")));
        return true;
    }
    return false;
}

std::string firstError(llvm::StringRef output) {
    for (const llvm::StringRef line : llvm::split(output, '\n'))
        if (line.contains("error") || line.contains("fatal"))
            return (line.contains("error: ") ? line.split("error: ").second : line).trim().str();
    return output.split('\n').first.str();
}

Obstacle obstacleIn(llvm::StringRef failure, const Compiler& compiler, const Capability& capability) {
    Obstacle obstacle{"probe-failed", msg("a test kernel does not build: %1", firstError(failure)),
                      msg("Check that the compiler's tools and the SDK are completely installed."), failure.str()};
    const Sdk* toolkit = capability.sdk(SdkKind::Cuda);
    if (failure.contains(otherHeadersMark)) {
        obstacle.code = "other-sdk-headers";
        obstacle.reason =
            msg("it finds the headers of another version before those of %1", sdkWithHeaders(capability)->label());
        obstacle.remedy = msg("Take the other version's folder out of CPATH, or unload its module.");
    } else if (toolkit &&
               (failure.contains("texture_fetch_functions.h") || failure.contains("Unknown option '-image'"))) {
        obstacle.code = "toolkit-newer-than-compiler";
        obstacle.reason = msg("%1 is newer than %2 supports", toolkit->label(), compiler.label());
        obstacle.remedy = msg("Use a newer clang (CUDA 13 needs clang 22), or set cuda_path to an older toolkit.");
    } else if (failure.contains("'cmath' file not found") || failure.contains("standard C++ header")) {
        obstacle.code = "no-cxx-library";
        obstacle.reason = msg("it finds no C++ standard library");
        obstacle.remedy = msg("Install the g++ or libstdc++ development package for the newest GCC on this computer.");
    } else if (failure.contains("undefined hidden symbol") || failure.contains("Unknown attribute kind")) {
        obstacle.code = "device-libs-mismatch";
        obstacle.reason =
            msg("the device libraries do not fit this compiler and these headers: %1", firstError(failure));
        obstacle.remedy =
            msg("Use the HIP headers and device libraries of one ROCm release, with a clang at least as new.");
    }
    return obstacle;
}

} // namespace

Capability probe(const Compiler& compiler, Capability capability, std::stop_token stop) {
    const auto sample = ArchCoverage(compiler, capability, stop).sample();
    if (!sample)
        return capability;
    for (;;) {
        const auto answer =
            Attempt(compiler, capability, {capability.offload.vendor, *sample}, trialFor(capability)).answer(stop);
        if (answer && answer->succeeded)
            return capability;
        const std::string failure = answer ? answer->output : answer.error().message;
        if (!addWorkaroundFor(failure, capability)) {
            capability.obstacle = obstacleIn(failure, compiler, capability);
            return capability;
        }
    }
}

Capability probeSpirv(const Compiler& compiler, Capability capability, bool withHeaders, std::stop_token stop) {
    Trial trial = trialFor(capability);
    if (!withHeaders) {
        trial.source = "__attribute__((device)) void clear(int* value) { *value = 0; }\n";
        trial.arguments.emplace_back("-nogpuinc");
    }
    const TargetId arch{Vendor::Amd, std::string(amdSpirv)};
    const auto answer = Attempt(compiler, capability, arch, trial).answer(stop);
    if (answer && answer->succeeded)
        return capability;
    for (Arguments* arguments : {&capability.compile, &capability.link})
        arguments->add(
            {"-use-spirv-backend"},
            workaround("spirv-backend", msg("llvm-spirv is not installed, so LLVM's own back end writes SPIR-V")));
    if (const auto second = Attempt(compiler, capability, arch, trial).answer(stop); !second || !second->succeeded) {
        const std::string failure = answer ? answer->output : answer.error().message;
        capability.obstacle =
            Obstacle{"no-spirv", msg("it cannot write SPIR-V: %1", firstError(failure)),
                     msg("Use ROCm's own compiler, or install the llvm-spirv of this clang's version."), failure};
    }
    return capability;
}

} // namespace fatline
