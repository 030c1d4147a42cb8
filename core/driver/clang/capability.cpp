#include "core/driver/clang/capability.h"

#include "core/driver/clang/traits.h"
#include "core/gpu/catalogue.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

constexpr int oldestCompiler = 17;

std::vector<SdkKind> neededSdks(const Offload& offload) {
    std::vector<SdkKind> kinds;
    if (offload.model == Model::Hip)
        kinds.push_back(SdkKind::Hip);
    if (offload.model == Model::OpenMp)
        kinds.push_back(SdkKind::OpenMp);
    if (offload.vendor == Vendor::Amd && offload.model != Model::Standalone)
        kinds.push_back(SdkKind::DeviceLibs);
    if (offload.vendor == Vendor::Nvidia)
        kinds.push_back(SdkKind::Cuda);
    return kinds;
}

Obstacle missingSdk(SdkKind kind, const Compiler& compiler) {
    switch (kind) {
    case SdkKind::Hip:
        return {"no-hip", msg("HIP's headers were not found"),
                msg("Install ROCm (Debian: libamdhip64-dev), or set hip_path in fatline.local.toml.")};
    case SdkKind::DeviceLibs:
        return {"no-device-libs", msg("the ROCm device libraries were not found"),
                msg("Install rocm-device-libs, or set device_lib_path in fatline.local.toml.")};
    case SdkKind::Cuda:
        return {"no-cuda", msg("no CUDA toolkit was found"),
                msg("Install NVIDIA's CUDA toolkit, or set cuda_path in fatline.local.toml.")};
    case SdkKind::OpenMp: break;
    }
    constexpr int firstInPackageOfItsOwn = 21;
    return {"no-openmp-runtime", msg("no OpenMP offload runtime of version %1 was found", compiler.major),
            msg("Install libomptarget (Debian: %1-%2-dev), or set openmp_path in fatline.local.toml.",
                compiler.major < firstInPackageOfItsOwn ? "libomp" : "liboffload", compiler.major)};
}

/// Those that are named, or were installed together with the compiler, come first.
std::vector<Sdk> usableSdks(SdkKind kind, const Compiler& compiler, std::vector<Sdk> sdks) {
    std::erase_if(sdks, [&](const Sdk& sdk) {
        return sdk.kind != kind || (kind == SdkKind::OpenMp && sdk.version != std::to_string(compiler.major) &&
                                    sdk.path != compiler.prefix());
    });
    std::stable_partition(sdks.begin(), sdks.end(), [&](const Sdk& sdk) {
        return !sdk.namedBy.empty() || comesWith(compiler, sdk) || sdk.path.starts_with(compiler.prefix() + "/");
    });
    return sdks;
}

void addLibraryFolder(Capability& capability, const Sdk& sdk) {
    if (sdk.libraryFolder.empty() || sdk.libraryFolder.starts_with("/usr/lib/x86_64") || sdk.path == "/usr")
        return;
    capability.link.add({"-L" + sdk.libraryFolder},
                        workaround("runtime-folder", msg("the linker does not search the folder of %1", sdk.label())));
    if (runsOnWindows)
        return;
    capability.link.add({"-Xlinker", "-rpath", "-Xlinker", sdk.libraryFolder},
                        workaround("runtime-rpath", msg("the program must find %1 when it starts", sdk.label())));
}

void useHip(Capability& capability, const Sdk& sdk) {
    capability.compile.add({"--hip-path=" + sdk.path}, workaround("hip-path", msg("the HIP installation to use")));
    addLibraryFolder(capability, sdk);
    capability.link.add({"-lamdhip64"}, workaround("hip-runtime", msg("clang does not link the HIP runtime")));
}

void useDeviceLibs(Capability& capability, const Sdk& sdk, const Compiler& compiler) {
    capability.compile.add({"--rocm-device-lib-path=" + sdk.path},
                           workaround("device-lib-path", msg("clang does not look for the device libraries there")));
    if (!isFile(joinPath(sdk.path, "oclc_abi_version_600.bc")) && defaultCodeObjectVersion(compiler) > 5) {
        const Origin origin =
            workaround("code-object-5", msg("the device libraries are too old for code object version 6"));
        capability.compile.add({"-mcode-object-version=5"}, origin);
        capability.link.add({"-mcode-object-version=5"}, origin);
        capability.isSkewed = true;
    }
}

void useCuda(Capability& capability, const Sdk& sdk) {
    const Origin path = workaround("cuda-path", msg("the CUDA toolkit to use"));
    capability.compile.add({"--cuda-path=" + sdk.path, "-Wno-unknown-cuda-version"}, path);
    capability.link.add({"--cuda-path=" + sdk.path, "-Wno-unknown-cuda-version"}, path);
    if (capability.offload.model != Model::Cuda)
        return;
    if (sdk.includeFolder != joinPath(sdk.path, "include") && sdk.includeFolder != "/usr/include")
        capability.compile.add({"-isystem", sdk.includeFolder}, path);
    if (const std::string cccl = joinPath(sdk.includeFolder, "cccl"); isFolder(cccl))
        capability.compile.add({"-isystem", cccl},
                               workaround("cccl-headers", msg("clang does not search the folder of Thrust and CUB")));
    addLibraryFolder(capability, sdk);
    capability.link.add({"-lcudart"}, workaround("cuda-runtime", msg("clang does not link the CUDA runtime")));
}

void useOpenMp(Capability& capability, const Sdk& sdk, const Compiler& compiler) {
    if (sdk.path != compiler.prefix() && !sdk.includeFolder.empty())
        capability.compile.add({"-idirafter", sdk.includeFolder},
                               workaround("openmp-headers", msg("omp.h is not installed with this compiler")));
    if (capability.offload.vendor == Vendor::Nvidia && isFile(joinPath(sdk.libraryFolder, "libomptarget.devicertl.a")))
        capability.compile.add(
            {"--libomptarget-nvptx-bc-path=" + sdk.libraryFolder},
            workaround("nvptx-runtime-path", msg("clang does not look for the NVPTX runtime there")));
    addLibraryFolder(capability, sdk);
}

Capability capabilityWith(const Compiler& compiler, const Offload& offload, const std::vector<Sdk>& sdks) {
    Capability capability{offload, sdks};
    for (const Sdk& sdk : sdks) {
        switch (sdk.kind) {
        case SdkKind::Hip: useHip(capability, sdk); break;
        case SdkKind::DeviceLibs: useDeviceLibs(capability, sdk, compiler); break;
        case SdkKind::Cuda: useCuda(capability, sdk); break;
        case SdkKind::OpenMp: useOpenMp(capability, sdk, compiler); break;
        }
    }
    if (offload == Offload{Model::Standalone, Vendor::Amd}) {
        const Origin origin =
            workaround("no-device-libs", msg("standalone code is built without the device libraries"));
        capability.compile.add({"-nogpulib"}, origin);
        capability.link.add({"-nogpulib"}, origin);
    }
    return capability;
}

} // namespace

bool comesWith(const Compiler& compiler, const Sdk& sdk) {
    return !isSystemPrefix(sdk.path) && compiler.toolFolder.starts_with(sdk.path + "/");
}

const Sdk* Capability::sdk(SdkKind kind) const {
    const auto found = llvm::find_if(sdks, [&](const Sdk& each) { return each.kind == kind; });
    return found == sdks.end() ? nullptr : &*found;
}

Arguments Capability::compileArguments(const TargetId* arch, bool forcesWave64) const {
    Arguments arguments = compile;
    if (arch)
        arguments.add(deviceCompile);
    if (definesWaveSize) {
        const Processor* processor = arch ? findProcessor(arch->processor) : nullptr;
        const int size = processor && !forcesWave64 ? processor->waveSize : 64;
        arguments.add(
            {"-D__AMDGCN_WAVEFRONT_SIZE=" + std::to_string(size)},
            workaround("wave-size-macro", msg("these HIP headers need a macro that clang no longer defines")));
    }
    return arguments;
}

std::vector<Capability> candidateCapabilities(const Compiler& compiler, const Offload& offload,
                                              const std::vector<Sdk>& sdks) {
    if (compiler.major < oldestCompiler)
        return {{.offload = offload,
                 .obstacle = Obstacle{"compiler-too-old", msg("its offload driver is too old"),
                                      msg("Install clang %1 or later.", oldestCompiler)}}};
    std::vector<std::vector<Sdk>> choices{{}};
    for (const SdkKind kind : neededSdks(offload)) {
        std::vector<std::vector<Sdk>> longer;
        for (const auto& choice : choices)
            for (const Sdk& sdk : usableSdks(kind, compiler, sdks)) {
                longer.push_back(choice);
                longer.back().push_back(sdk);
            }
        if (longer.empty())
            return {{.offload = offload, .obstacle = missingSdk(kind, compiler)}};
        choices = std::move(longer);
    }
    std::vector<Capability> capabilities;
    for (const auto& choice : choices)
        capabilities.push_back(capabilityWith(compiler, offload, choice));
    std::stable_partition(capabilities.begin(), capabilities.end(),
                          [](const Capability& each) { return !each.isSkewed; });
    return capabilities;
}

} // namespace fatline
