#include "core/driver/toolchain.h"

#include "core/driver/clang/arch_coverage.h"
#include "core/driver/clang/probe.h"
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
};

Result<Compiler> namedCompiler(const Installed& installed, const SourcedText& setting, const std::string& folder,
                               std::stop_token stop) {
    const std::string& name = setting.value;
    const bool isPath = name.find('/') != std::string::npos;
    std::string path = isPath ? joinPath(folder, name) : findProgram(name).value_or("");
    Strings names;
    for (const Compiler& compiler : installed.compilers) {
        names.push_back("clang-" + std::to_string(compiler.major));
        if (compiler.path == path || (path.empty() && names.back() == name))
            return compiler;
    }
    if (isFolder(path))
        path = findProgram("clang", {joinPath(path, "bin"), joinPath(path, "llvm/bin"), path}).value_or("");
    Result<Compiler> compiler = isFile(path) && (!isPath || path.starts_with(joinPath(folder, name)))
                                    ? identifyCompiler(path, stop)
                                    : makeError("toolchain-not-found", msg("there is no compiler '%1'", name));
    if (compiler)
        return compiler;
    Diagnostic error = compiler.error();
    error.location = setting.origin.location;
    error.fix = names.empty() ? msg("Install clang.")
                              : msg("Name one of %1, or remove 'toolchain' to let Fatline choose.", join(names));
    return error;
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
        const std::vector<Sdk> there = sdksAt(joinPath(folder, setting->value));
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

    void putBestFirst(std::vector<Compiler>& compilers) const {
        const auto rank = [&](const Compiler& compiler) {
            const bool isSkewed = llvm::any_of(m_needs.archs, [&](const auto& need) {
                return candidateCapabilities(compiler, need.first, m_sdks).front().isSkewed;
            });
            return std::pair(compiler.major != m_needs.preferredMajor, isSkewed);
        };
        llvm::stable_sort(compilers, [&](const Compiler& a, const Compiler& b) { return rank(a) < rank(b); });
    }

    std::optional<Toolchain> tryCompiler(const Compiler& compiler) {
        Toolchain toolchain{compiler};
        for (const auto& [offload, archs] : m_needs.archs) {
            const auto capability = capabilityFor(compiler, offload, archs);
            if (!capability)
                return std::nullopt;
            toolchain.capabilities.push_back(*capability);
        }
        for (const Offload& offload : m_needs.runtimes) {
            if (m_needs.archs.contains(offload))
                continue;
            const Capability capability = candidateCapabilities(compiler, offload, m_sdks).front();
            if (capability.obstacle) {
                m_refusals.push_back({&compiler, offload.model, {}, *capability.obstacle});
                return std::nullopt;
            }
            toolchain.capabilities.push_back(capability);
        }
        if (!toolchain.capabilities.empty())
            toolchain.traits = traitsOf(compiler, m_stop);
        return toolchain;
    }

    Diagnostic explainRefusals(const TargetSettings& target) const {
        const Refusal& main = *llvm::max_element(
            m_refusals, [](const Refusal& a, const Refusal& b) { return a.relevance() < b.relevance(); });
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
        if (isAboutArch && !findProcessor(main.arch.value.processor)) {
            Strings known;
            for (const Processor& processor : processors())
                known.push_back(processor.name);
            if (const auto match = closestMatch(main.arch.value.processor, known))
                error.fix = msg("Did you mean '%1'? If the name is right, a newer clang is needed.", *match);
        }
        for (const Refusal& refusal : m_refusals)
            if (const std::string label = refusal.compiler->label(); &refusal != &main)
                error.notes.push_back(
                    {(refusal.obstacle.reason.starts_with(label) ? "" : label + ": ") + refusal.obstacle.reason});
        return error;
    }

private:
    std::optional<Capability> capabilityFor(const Compiler& compiler, const Offload& offload,
                                            const std::vector<Sourced<TargetId>>& archs) {
        const auto refuse = [&](const Capability& capability) {
            const ArchCoverage coverage(compiler, capability, m_stop);
            for (const auto& arch : archs)
                if (const auto obstacle = coverage.obstacleFor(arch.value.processor)) {
                    m_refusals.push_back({&compiler, offload.model, arch, *obstacle});
                    return true;
                }
            return false;
        };
        for (const Capability& candidate : candidateCapabilities(compiler, offload, m_sdks))
            if (!refuse(candidate))
                if (Capability probed = probe(compiler, candidate, m_stop); !refuse(probed))
                    return probed;
        return std::nullopt;
    }

    const ToolchainNeeds& m_needs;
    std::vector<Sdk> m_sdks;
    std::stop_token m_stop;
    std::vector<Refusal> m_refusals;
};

void offerOtherCompiler(Diagnostic& error, const Installed& installed, const TargetSettings& target, Chooser chooser) {
    std::vector<Compiler> compilers = installed.compilers;
    chooser.putBestFirst(compilers);
    for (const Compiler& compiler : compilers)
        if (chooser.tryCompiler(compiler)) {
            const std::string name = "clang-" + std::to_string(compiler.major);
            error.fix = msg("Set toolchain = \"%1\", which can build it, or remove 'toolchain'.", name);
            error.edits = {{{"targets", target.name}, "toolchain", name}};
            return;
        }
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
    auto sdks = sdksFor(installed, target, folder);
    if (!sdks)
        return sdks.error();
    std::vector<Compiler> compilers = installed.compilers;
    if (!target.toolchain.value.empty()) {
        const auto named = namedCompiler(installed, target.toolchain, folder, stop);
        if (!named)
            return named.error();
        compilers = {*named};
        for (const Sdk& sdk : sdksAt(named->prefix()))
            if (llvm::none_of(*sdks,
                              [&](const Sdk& known) { return known.kind == sdk.kind && known.version == sdk.version; }))
                sdks->push_back(sdk);
    }
    if (compilers.empty()) {
        Diagnostic error = makeError("no-compiler", msg("no clang was found"), target.location);
        error.fix = msg("Install clang (Debian: clang-19), or set 'toolchain' in fatline.local.toml to its path.");
        return error;
    }

    Chooser chooser(needs, *sdks, stop);
    chooser.putBestFirst(compilers);
    for (const Compiler& compiler : compilers)
        if (auto toolchain = chooser.tryCompiler(compiler))
            return *toolchain;
    Diagnostic error = chooser.explainRefusals(target);
    if (!target.toolchain.value.empty())
        offerOtherCompiler(error, installed, target, chooser);
    return error;
}

} // namespace fatline
