#include "core/driver/toolchain.h"

#include "core/driver/clang/arch_coverage.h"
#include "core/driver/clang/probe.h"
#include "core/driver/nvcc/toolkit.h"
#include "core/driver/preference.h"
#include "core/gpu/catalogue.h"
#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

struct Refusal {
    const Compiler* compiler = nullptr;
    Model model = Model::Host;
    Sourced<TargetId> arch;
    Obstacle obstacle;

    /// An obstacle for one arch says more than a missing SDK, and that says more than an old compiler.
    int relevance() const {
        if (obstacle.code.starts_with("arch-"))
            return obstacle.code == "arch-unknown-to-compiler" ? 3 : 4;
        return obstacle.code == "compiler-too-old" ? 0 : obstacle.code.starts_with("no-") ? 1 : 2;
    }

    std::string text() const {
        return (obstacle.reason.starts_with(compiler->label()) ? "" : compiler->label() + ": ") + obstacle.reason;
    }
};

const Refusal& mostRelevant(const std::vector<Refusal>& refusals) {
    assert(!refusals.empty());
    return *std::ranges::max_element(refusals, {}, &Refusal::relevance);
}

std::string shortName(const Compiler& compiler) {
    return "clang-" + std::to_string(compiler.major);
}

Result<Compiler> namedCompiler(const Installed& installed, const SourcedText& setting, const std::string& folder,
                               std::stop_token stop) {
    const std::string& name = setting.value;
    const bool isPath = fileName(name) != name;
    std::string path = isPath ? joinPath(folder, name) : findProgram(name).value_or("");
    for (const Compiler& compiler : installed.compilers)
        if (compiler.path == path || (path.empty() && shortName(compiler) == name))
            return compiler;
    if (isFolder(path))
        path = findProgram("clang", {joinPath(path, "bin"), joinPath(path, "llvm/bin"), path}).value_or("");
    return isFile(path) && (!isPath || path.starts_with(joinPath(folder, name)))
               ? identifyCompiler(path, stop)
               : makeError("toolchain-not-found", msg("there is no compiler '%1'", name));
}

Result<std::vector<Sdk>> sdksFor(const Installed& installed, const TargetSettings& target, const std::string& folder) {
    std::vector<Sdk> sdks = installed.sdks;
    for (const auto& [kind, setting] : {std::pair{SdkKind::Hip, &target.hipPath},
                                        {SdkKind::DeviceLibs, &target.deviceLibPath},
                                        {SdkKind::Cuda, &target.cudaPath},
                                        {SdkKind::OpenMp, &target.openMpPath}}) {
        if (setting->value.empty())
            continue;
        const auto isOfKind = [wanted = kind](const Sdk& sdk) { return sdk.kind == wanted; };
        std::vector<Sdk> there = sdksAt(joinPath(folder, setting->value), setting->origin.name);
        std::erase_if(there, [&, wanted = kind](const Sdk& sdk) {
            return !isOfKind(sdk) && !(wanted == SdkKind::Hip && sdk.kind == SdkKind::DeviceLibs);
        });
        if (llvm::none_of(there, isOfKind)) {
            Diagnostic error = makeError("sdk-not-found",
                                         msg("'%1' does not hold what %2 names", setting->value, setting->origin.name),
                                         setting->origin.location);
            error.fix = msg("Correct the path, or remove '%1' to let Fatline search.", setting->origin.name);
            return error;
        }
        std::erase_if(sdks, isOfKind);
        sdks.insert(sdks.begin(), there.begin(), there.end());
    }
    return sdks;
}

class Chooser {
public:
    Chooser(const ToolchainNeeds& needs, std::vector<Sdk> sdks, std::stop_token stop)
        : m_needs(needs), m_sdks(std::move(sdks)), m_stop(std::move(stop)) {}

    /// With the SDKs that are named; only if no compiler can use those, with any.
    std::optional<Toolchain> choose(const std::vector<Compiler>& compilers) {
        const std::vector<Candidate> candidates = ranked(compilers, m_needs, m_sdks);
        const std::vector<Sdk> named = onlyNamed(m_sdks);
        for (const std::vector<Sdk>* sdks : {&named, &m_sdks}) {
            const std::vector<Refusal> ofNamed = m_refusals;
            for (const auto& [compiler, reason] : candidates)
                if (std::optional<Toolchain> toolchain = tryCompiler(*compiler, *sdks)) {
                    toolchain->reason = reason;
                    noteNamedSdks(*toolchain, named, ofNamed);
                    return toolchain;
                }
        }
        return std::nullopt;
    }

    /// Those that can build the target, the best first.
    Strings namesOfAble(const std::vector<Compiler>& compilers) {
        Strings names;
        for (const Candidate& candidate : ranked(compilers, m_needs, m_sdks))
            if (const std::string name = shortName(*candidate.compiler);
                !llvm::is_contained(names, name) && tryCompiler(*candidate.compiler, m_sdks))
                names.push_back(name);
        return names;
    }

    Diagnostic explainRefusals(const TargetSettings& target) const {
        const Refusal& main = mostRelevant(m_refusals);
        const bool isAboutArch = main.obstacle.code.starts_with("arch-");
        const std::string arch = toString(main.arch.value);
        Diagnostic error = makeError(
            main.obstacle.code,
            isAboutArch
                ? msg("cannot build %1 for %2: %3", name(main.model), arch, main.obstacle.reason)
                : msg("cannot build %1 with %2: %3", name(main.model), main.compiler->label(), main.obstacle.reason),
            isAboutArch && !main.arch.origin.location.file.empty() ? main.arch.origin.location : target.location);
        error.explanation =
            msg("Fatline tried each compiler with the SDKs that it found; 'fatline doctor' shows them all.");
        error.fix = main.obstacle.remedy;
        error.toolText = main.obstacle.toolText;
        if (isAboutArch)
            error.archs = {arch};
        if (main.obstacle.code == "arch-unknown-to-compiler" && !findProcessor(main.arch.value.processor)) {
            Strings known;
            for (const Processor& processor : processors())
                known.push_back(processor.name);
            if (const auto match = closestMatch(main.arch.value.processor, known))
                error.fix = msg("Did you mean '%1'? If the name is right, a newer clang is needed.", *match);
        }
        std::set<std::string> said{main.text()};
        for (const Refusal& refusal : m_refusals)
            if (said.insert(refusal.text()).second)
                error.notes.push_back({refusal.text()});
        return error;
    }

private:
    static void noteNamedSdks(Toolchain& toolchain, const std::vector<Sdk>& named,
                              const std::vector<Refusal>& refusals) {
        for (const Sdk& sdk : named) {
            const Sdk* used = toolchain.sdk(sdk.kind);
            if (sdk.namedBy.empty() || !used || sdk.kind == SdkKind::OpenMp)
                continue;
            if (*used == sdk) {
                if (sdk.kind != SdkKind::DeviceLibs)
                    toolchain.reason += "; " + msg("%1 leads to %2", sdk.namedBy, sdk.label());
                continue;
            }
            Diagnostic& warning = toolchain.warnings.emplace_back(
                makeWarning("named-sdk-not-used", msg("%1 leads to %2 in %3, but the target is built with %4 in %5",
                                                      sdk.namedBy, sdk.label(), sdk.path, used->label(), used->path)));
            warning.notes = {{mostRelevant(refusals).text()}};
            warning.fix = msg("Load an SDK that can build it, or name the one that you want in fatline.local.toml.");
        }
    }

    std::optional<Toolchain> tryCompiler(const Compiler& compiler, const std::vector<Sdk>& sdks) {
        Toolchain toolchain{compiler};
        for (const auto& [offload, archs] : m_needs.archs) {
            const auto capability = capabilityFor(compiler, offload, archs, sdks);
            if (!capability)
                return std::nullopt;
            toolchain.capabilities.push_back(*capability);
        }
        for (const Offload& offload : m_needs.runtimes) {
            if (m_needs.archs.contains(offload))
                continue;
            const Capability capability = candidateCapabilities(compiler, offload, sdks).front();
            if (capability.obstacle) {
                m_refusals.push_back({&compiler, offload.model, {}, *capability.obstacle});
                return std::nullopt;
            }
            toolchain.capabilities.push_back(capability);
        }
        if (!toolchain.capabilities.empty())
            toolchain.traits = traitsOf(compiler, m_stop);
        if (!m_needs.classicDriver || toolchain.capabilities.empty() || toolchain.traits.hasClassicDriver)
            return toolchain;
        m_refusals.push_back(
            {&compiler,
             toolchain.capabilities.front().offload.model,
             {},
             {"classic-driver-removed", msg("it has no classic offload driver"),
              msg("Set driver = \"auto\" and rebuild any prebuilt inputs, or use an earlier clang.")}});
        return std::nullopt;
    }

    std::optional<Capability> capabilityFor(const Compiler& compiler, const Offload& offload,
                                            const std::vector<Sourced<TargetId>>& archs, const std::vector<Sdk>& sdks) {
        const auto refuse = [&](const Capability& capability) {
            const ArchCoverage coverage(compiler, capability, m_stop);
            for (const auto& arch : archs)
                if (const auto obstacle = coverage.obstacleFor(arch.value.processor);
                    obstacle && (m_needs.deviceLibraries || obstacle->code != "arch-not-in-device-libs")) {
                    m_refusals.push_back({&compiler, offload.model, arch, *obstacle});
                    return true;
                }
            return false;
        };
        const bool wantsSpirv = llvm::any_of(archs, [](const auto& arch) { return arch.value.processor == amdSpirv; });
        for (const Capability& candidate : candidateCapabilities(compiler, offload, sdks)) {
            if (refuse(candidate))
                continue;
            Capability probed = probe(compiler, candidate, m_stop);
            if (wantsSpirv && !probed.obstacle)
                probed = probeSpirv(compiler, std::move(probed), m_needs.runtimeHeaders, m_stop);
            if (!refuse(probed))
                return probed;
        }
        return std::nullopt;
    }

    const ToolchainNeeds& m_needs;
    const std::vector<Sdk> m_sdks;
    std::stop_token m_stop;
    std::vector<Refusal> m_refusals;
};

Result<Toolchain> chooseClang(const Installed& installed, std::vector<Sdk> sdks, const TargetSettings& target,
                              const ToolchainNeeds& needs, const std::string& folder, std::stop_token stop) {
    std::vector<Compiler> compilers = installed.compilers;
    if (!target.toolchain.value.empty()) {
        const auto named = namedCompiler(installed, target.toolchain, folder, stop);
        if (!named) {
            Diagnostic error = named.error();
            error.location = target.toolchain.origin.location;
            Strings able = Chooser(needs, sdks, stop).namesOfAble(installed.compilers);
            TargetSettings unnamed = target;
            unnamed.toolchain = {};
            if (!needs.archs.empty() && chooseNvcc(sdks, unnamed, needs, folder, stop))
                able.emplace_back("nvcc");
            error.fix = able.empty() ? msg("No installed compiler can build this target; 'fatline doctor' says why.")
                                     : msg("Name one of %1, or remove 'toolchain' to let Fatline choose.", join(able));
            return error;
        }
        compilers = {*named};
        for (const Sdk& sdk : sdksAt(named->prefix()))
            if (llvm::none_of(sdks,
                              [&](const Sdk& known) { return known.kind == sdk.kind && known.version == sdk.version; }))
                sdks.push_back(sdk);
    }
    if (compilers.empty()) {
        Diagnostic error = makeError("no-compiler", msg("no clang was found"), target.location);
        error.fix = msg("Install clang (Debian: clang-19), or set 'toolchain' in fatline.local.toml to its path.");
        return error;
    }

    Chooser chooser(needs, sdks, stop);
    if (std::optional<Toolchain> toolchain = chooser.choose(compilers)) {
        if (!target.toolchain.value.empty())
            toolchain->reason.replace(0, toolchain->reason.find("; "),
                                      msg("%1 leads to it", describe(target.toolchain.origin)));
        return *toolchain;
    }
    Diagnostic error = chooser.explainRefusals(target);
    if (const Strings able = target.toolchain.value.empty() ? Strings() : chooser.namesOfAble(installed.compilers);
        !able.empty()) {
        error.fix = msg("Set toolchain = \"%1\", which can build it, or remove 'toolchain'.", able.front());
        error.edits = {{{"targets", target.name}, "toolchain", able.front()}};
    }
    return error;
}

} // namespace

const Sdk* Toolchain::sdk(SdkKind kind) const {
    for (const Capability& capability : capabilities)
        if (const Sdk* found = capability.sdk(kind))
            return found;
    return nullptr;
}

std::string Toolchain::summary() const {
    Strings parts{compiler.label()};
    for (const Capability& capability : capabilities)
        for (const Sdk& sdk : capability.sdks)
            if (!llvm::is_contained(parts, sdk.label()))
                parts.push_back(sdk.label());
    return join(parts);
}

Result<Toolchain> chooseToolchain(const Installed& installed, const TargetSettings& target, const ToolchainNeeds& needs,
                                  const std::string& folder, std::stop_token stop) {
    const auto sdks = sdksFor(installed, target, folder);
    if (!sdks)
        return sdks.error();
    if (isNvccProgram(target.toolchain.value))
        return chooseNvcc(*sdks, target, needs, folder, stop);
    Result<Toolchain> clang = chooseClang(installed, *sdks, target, needs, folder, stop);
    if (!clang && target.toolchain.value.empty())
        if (Result<Toolchain> nvcc = chooseNvcc(*sdks, target, needs, folder, stop))
            return nvcc;
    if (clang && !target.hostCompiler.value.empty() && target.model.value == Model::Cuda) {
        Diagnostic& warning = clang->warnings.emplace_back(
            makeWarning("host-compiler-unused", msg("'host_compiler' is nvcc's, and clang builds this target"),
                        target.hostCompiler.origin.location));
        warning.fix = msg("Set toolchain = \"nvcc\", or remove 'host_compiler'.");
    }
    return clang;
}

} // namespace fatline
