#include "core/driver/clang/arch_coverage.h"

#include "core/driver/remembered.h"
#include "core/process/environment.h"
#include "core/process/file_stamp.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

std::string ptxasHelp(const Sdk& toolkit, std::stop_token stop) {
    const std::string ptxas = findProgram("ptxas", {joinPath(toolkit.path, "bin")}).value_or("ptxas");
    const auto answer = remembered({"help", stampText(ptxas)}, [&] { return runProcess({{ptxas, "--help"}}, {stop}); });
    return answer ? answer->output : "";
}

} // namespace

ArchCoverage::ArchCoverage(const Compiler& compiler, const Capability& capability, std::stop_token stop)
    : m_compiler(compiler), m_capability(capability) {
    if (capability.obstacle || capability.offload.vendor == Vendor::Cpu)
        return;
    m_knownToCompiler = knownProcessors(compiler, deviceTriple(capability.offload.vendor), stop);
    if (const Sdk* toolkit = capability.sdk(SdkKind::Cuda))
        m_ptxasHelp = ptxasHelp(*toolkit, stop);
}

std::optional<Obstacle> ArchCoverage::obstacleFor(const std::string& processor) const {
    if (m_capability.obstacle || m_capability.offload.vendor == Vendor::Cpu)
        return m_capability.obstacle;
    // It is in no list and needs no library, so only a probe tells.
    if (processor == amdSpirv && m_capability.offload.model == Model::Hip)
        return std::nullopt;
    if (!llvm::is_contained(m_knownToCompiler, processor))
        return Obstacle{"arch-unknown-to-compiler", msg("%1 does not know this GPU", m_compiler.label()),
                        msg("Use a clang that knows it: a newer one for a new GPU, an older one for a retired GPU.")};
    if (const Sdk* libraries = m_capability.sdk(SdkKind::DeviceLibs))
        if (!isFile(joinPath(libraries->path, "oclc_isa_version_" + processor.substr(3) + ".bc")))
            return Obstacle{"arch-not-in-device-libs",
                            msg("the device libraries in %1 do not cover this GPU", libraries->path),
                            msg("Install a newer ROCm, or set device_lib_path to newer device libraries.")};
    if (const Sdk* toolkit = m_capability.sdk(SdkKind::Cuda))
        if (m_ptxasHelp.find("'" + processor + "'") == std::string::npos)
            return Obstacle{
                "arch-not-in-toolkit", msg("the ptxas of %1 does not support this GPU", toolkit->label()),
                msg("Set cuda_path to a toolkit that does: a newer one for a new GPU, an older one for a retired GPU.")};
    return openMpObstacleFor(processor);
}

std::optional<Obstacle> ArchCoverage::openMpObstacleFor(const std::string& processor) const {
    const Sdk* runtime = m_capability.sdk(SdkKind::OpenMp);
    if (!runtime)
        return std::nullopt;
    const Vendor vendor = m_capability.offload.vendor;
    const std::string stem = vendor == Vendor::Amd ? "libomptarget-amdgpu" : "libomptarget-nvptx";
    const std::string tripleFolder = std::string(deviceTriple(vendor)) + "/";
    // Up to version 19 there is a runtime for each processor; later ones serve a whole vendor.
    for (const std::string& file : {stem + "-" + processor + ".bc", stem + ".bc", tripleFolder + stem + ".bc",
                                    tripleFolder + "libompdevice.a", "../" + tripleFolder + "libompdevice.a"})
        if (isFile(joinPath(runtime->libraryFolder, file)))
            return std::nullopt;
    return Obstacle{"arch-not-in-openmp-runtime", msg("%1 was built without code for this GPU", runtime->label()),
                    msg("Use a clang whose OpenMP device runtime covers it.")};
}

std::optional<std::string> ArchCoverage::sample() const {
    Strings preferred{"gfx90a", "sm_80", "host"};
    llvm::append_range(preferred, m_knownToCompiler);
    for (const std::string& processor : preferred)
        if ((processor == "host") == (m_capability.offload.vendor == Vendor::Cpu) && !obstacleFor(processor))
            return processor;
    return std::nullopt;
}

} // namespace fatline
