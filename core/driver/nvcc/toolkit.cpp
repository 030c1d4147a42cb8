#include "core/driver/nvcc/toolkit.h"

#include "core/driver/clang/stand_ins.h"
#include "core/driver/fingerprint.h"
#include "core/driver/nvcc/dry_run.h"
#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/TargetParser/Host.h>

namespace fatline {
namespace {

using llvm::StringRef;

Result<Compiler> identifyNvcc(const std::string& path, std::stop_token stop) {
    const std::string fingerprint = programFingerprint(path);
    const auto answer =
        remembered({"version", path, fingerprint}, [&] { return runProcess({{path, "--version"}}, {stop}); });
    if (!answer)
        return answer.error();
    const StringRef version = StringRef(answer->output).split(", V").second.take_until(llvm::isSpace);
    Compiler nvcc{.path = path,
                  .version = version.str(),
                  .defaultTriple = runsOnWindows ? "x86_64-pc-windows-msvc" : llvm::sys::getProcessTriple(),
                  .toolFolder = parentPath(realPath(path)),
                  .fingerprint = fingerprint,
                  .isNvcc = true};
    if (!answer->succeeded || version.split('.').first.getAsInteger(10, nvcc.major))
        return makeError("toolchain-not-found", msg("'%1' does not answer as nvcc does", path));
    return nvcc;
}

std::optional<Diagnostic> beyondNvcc(const TargetSettings& target, const ToolchainNeeds& needs) {
    const SourceLocation& named = target.toolchain.origin.location;
    std::set<Offload> offloads = needs.runtimes;
    for (const Offload& offload : llvm::make_first_range(needs.archs))
        offloads.insert(offload);
    for (const Offload& offload : offloads)
        if (offload.model != Model::Cuda)
            return nvccCannot(
                msg("nvcc cannot build '%1', which has code of the model '%2'", target.name, name(offload.model)),
                msg("Set 'toolchain' only in the tables of the CUDA targets."), named);
    if (target.driver.value != Driver::Auto)
        return nvccCannot(msg("'driver' chooses between clang's offload drivers, and nvcc has neither"),
                          msg("Remove '%1'.", "driver"), target.driver.origin.location);
    if (!target.hostTriple.value.empty())
        return nvccCannot(msg("nvcc takes no host triple"), msg("Name a cross compiler in 'host_compiler' instead."),
                          target.hostTriple.origin.location);
    return std::nullopt;
}

std::optional<Diagnostic> unknownArch(const Compiler& nvcc, const ToolchainNeeds& needs, std::stop_token stop) {
    const Strings known = processorsOfNvcc(nvcc, std::move(stop));
    for (const auto& archs : llvm::make_second_range(needs.archs))
        for (const auto& [arch, origin] : archs)
            if (!llvm::is_contained(known, withoutSuffix(arch.processor))) {
                Diagnostic error =
                    makeError("arch-unknown-to-compiler", msg("%1 cannot build for %2", nvcc.label(), arch.processor),
                              origin.location);
                error.archs = {arch.processor};
                error.fix = msg("Choose among %1, or name another toolkit in 'cuda_path'.", join(known));
                return error;
            }
    return std::nullopt;
}

} // namespace

bool isNvccProgram(std::string_view path) {
    return programName(path) == "nvcc";
}

std::vector<Compiler> findNvccs(const std::vector<Sdk>& sdks, std::stop_token stop) {
    std::vector<Compiler> found;
    const auto add = [&](const std::string& path, const std::string& namedBy) {
        if (!isFile(path) ||
            llvm::any_of(found, [&](const Compiler& other) { return realPath(other.path) == realPath(path); }))
            return;
        if (const Result<Compiler> nvcc = identifyNvcc(path, stop))
            found.emplace_back(*nvcc).namedBy = namedBy;
    };
    for (const Sdk& sdk : sdks)
        if (sdk.kind == SdkKind::Cuda)
            add(joinPath(sdk.path, "bin/nvcc") + programSuffix, sdk.namedBy);
    // Debian keeps its nvcc apart from the toolkit.
    if (!runsOnWindows && environmentPaths("FATLINE_TOOLCHAIN_PATH").empty())
        add("/usr/bin/nvcc", {});
    return found;
}

Strings processorsOfNvcc(const Compiler& nvcc, std::stop_token stop) {
    const auto answer = remembered({"processors", nvcc.fingerprint},
                                   [&] { return runProcess({{nvcc.path, "--list-gpu-code"}}, {stop}); });
    Strings processors = split(answer ? answer->output : "", '\n');
    std::erase_if(processors, [](const std::string& line) { return !line.starts_with("sm_"); });
    llvm::sort(processors, archComesBefore);
    return processors;
}

std::optional<Obstacle> probeNvcc(const Compiler& nvcc, std::stop_token stop) {
    Command command{{nvcc.path, "-Wno-deprecated-gpu-targets", "-M", "-x", "cu", standIn("empty"), "-o", nullFile}};
    keepLoaderOutOfFolder(command);
    const Result<Answer> answer = rememberedRun(command, nvcc.fingerprint, std::move(stop));
    if (answer && answer->succeeded)
        return std::nullopt;
    return Obstacle{"host-compiler-unsupported", msg("it does not work with the default host compiler"),
                    runsOnWindows
                        ? msg("Start Fatline from Visual Studio's x64 command prompt, so that nvcc finds cl.exe.")
                        : msg("Name a GCC or clang that this toolkit supports in 'host_compiler'."),
                    answer ? answer->output : answer.error().message};
}

Result<Toolchain> chooseNvcc(const std::vector<Sdk>& sdks, const TargetSettings& target, const ToolchainNeeds& needs,
                             const std::string& folder, std::stop_token stop) {
    if (std::optional<Diagnostic> refusal = beyondNvcc(target, needs))
        return *refusal;
    std::vector<Compiler> candidates;
    if (const std::string& name = target.toolchain.value; fileName(name) == name)
        candidates = findNvccs(sdks, stop);
    else if (const Result<Compiler> named = identifyNvcc(joinPath(folder, name), stop))
        candidates = {*named};
    if (candidates.empty() ||
        (!target.cudaPath.value.empty() && fileName(target.toolchain.value) == target.toolchain.value &&
         candidates.front().namedBy.empty())) {
        Diagnostic error = makeError("toolchain-not-found", msg("there is no compiler '%1'", target.toolchain.value),
                                     target.toolchain.origin.location);
        error.fix = msg("Install NVIDIA's CUDA toolkit, or set cuda_path in fatline.local.toml.");
        return error;
    }
    // A toolkit that is named is not passed over.
    if (!candidates.front().namedBy.empty())
        candidates.resize(1);
    for (const Compiler& nvcc : candidates)
        if (!unknownArch(nvcc, needs, stop)) {
            Toolchain toolchain{nvcc};
            toolchain.reason = target.toolchain.value.empty()
                                   ? msg("no clang can build the target")
                                   : msg("%1 leads to it", describe(target.toolchain.origin));
            if (!nvcc.namedBy.empty())
                toolchain.reason += "; " + msg("%1 leads to %2", nvcc.namedBy, nvcc.label());
            return toolchain;
        }
    return *unknownArch(candidates.front(), needs, stop);
}

} // namespace fatline
