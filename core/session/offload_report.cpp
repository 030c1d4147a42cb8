#include "core/session/offload_report.h"

#include "core/gpu/compatibility.h"
#include "core/images/image_file.h"
#include "core/support/message.h"

namespace fatline::session {
namespace {

/// The runtime's lines start with the plugin's name: `"PluginInterface" device 0 info: Launching kernel …`.
bool mayBeRuntimeLine(llvm::StringRef start) {
    return llvm::any_of(std::array<llvm::StringRef, 5>{"\"PluginInterface\"", "PluginInterface", "AMDGPU device",
                                                       "CUDA device", "#Args"},
                        [&](llvm::StringRef prefix) { return start.starts_with(prefix) || prefix.starts_with(start); });
}

Strings archsOf(const ImageFile& file) {
    Strings archs;
    for (const DeviceImage& image : file.images)
        if (!image.linkInput && !llvm::is_contained(archs, image.arch))
            archs.push_back(image.arch);
    return archs;
}

bool loadsOn(const ImageFile& file, const TargetId& gpu) {
    return llvm::any_of(file.images, [&](const DeviceImage& image) {
        const auto id = parseTargetId(image.arch);
        return id && !image.linkInput &&
               judgeLoad(*id, image.kind == ImageKind::Ptx ? LoadForm::Virtual : LoadForm::Machine, gpu).loads;
    });
}

/// Fills in the cause, if it is that no GPU here can load the program.
bool explainByGpus(Diagnostic& diagnostic, const ImageFile& file, const std::vector<TargetId>& gpus, bool isOpenMp) {
    const Strings archs = archsOf(file);
    if (llvm::is_contained(archs, "host") ||
        llvm::any_of(gpus, [&](const TargetId& gpu) { return loadsOn(file, gpu); }))
        return false;
    if (gpus.empty()) {
        diagnostic.code = "no-gpu";
        diagnostic.explanation =
            msg("The program has code for %1, and no GPU was found on this computer.", join(archs));
        diagnostic.fix =
            isOpenMp ? msg("Run it on a computer with such a GPU, or add \"host\" to 'archs' to offload to the CPU.")
                     : msg("Run it on a computer with such a GPU, and check that the GPU's driver is loaded there.");
        return true;
    }
    const Strings present = namesOf(gpus);
    diagnostic.code = "no-image-for-gpu";
    diagnostic.explanation =
        msg("The program has code for %1, none of which loads on this computer's %2.", join(archs), join(present));
    diagnostic.fix = msg("Add \"%1\" or \"native\" to 'archs'.", present.front());
    return true;
}

} // namespace

void OffloadReport::read(std::string_view text) {
    while (!text.empty()) {
        const size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        m_pendingLine += text.substr(0, length);
        text.remove_prefix(length);
        // A prompt or a progress bar must not wait for the end of its line.
        if (m_pendingLine.ends_with('\n') || !mayBeRuntimeLine(m_pendingLine))
            finish();
    }
}

void OffloadReport::finish() {
    const std::string line = std::exchange(m_pendingLine, {});
    const bool isLaunch = line.find("info: Launching kernel") != std::string::npos;
    const bool isInformation = isLaunch || (mayBeRuntimeLine(line) && line.find(" info: ") != std::string::npos);
    m_launches += isLaunch ? 1 : 0;
    if (!line.empty() && !(isInformation && m_hidesLaunches))
        m_passOn(line);
}

Diagnostics OffloadReport::conclude(const std::string& program,
                                    const std::function<std::vector<TargetId>()>& nativeGpus, bool failed) const {
    if (m_launches > 0)
        return {makeNote("offloaded", msg("the program offloaded; OpenMP kernel launches: %1", m_launches))};
    const ImageFile file = listImages(program);
    const bool isOpenMp =
        llvm::any_of(file.images, [](const DeviceImage& image) { return image.producer == Producer::OpenMp; });
    if (file.images.empty())
        return {};
    if (!isOpenMp) {
        Diagnostic diagnostic = makeWarning({}, msg("this program's kernels cannot run on this computer"));
        // HIP and CUDA programs that ignore errors exit with 0 without having launched anything.
        diagnostic.severity = failed ? Severity::Error : Severity::Warning;
        return explainByGpus(diagnostic, file, nativeGpus(), false) ? Diagnostics{diagnostic} : Diagnostics{};
    }
    Diagnostic warning = makeWarning("not-offloaded", msg("the program did not offload: it launched no OpenMP kernel"));
    if (!explainByGpus(warning, file, nativeGpus(), true)) {
        warning.explanation =
            msg("A device can load its code, so it reached no target region, or offloading is turned off.");
        warning.fix = msg("Check OMP_TARGET_OFFLOAD, OMP_DEFAULT_DEVICE and the 'if' clauses of its target regions.");
    }
    return {warning};
}

} // namespace fatline::session
