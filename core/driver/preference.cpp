#include "core/driver/preference.h"

#include "core/support/message.h"

namespace fatline {
namespace {

enum class Tie { NamedAsCompiler, OfNamedHip, InNamedFolder, OfHip, None, OfOtherHip };

struct Standing {
    bool differsFromInputs = true;
    bool isLastResort = false;
    Tie tie = Tie::None;
    bool isSkewed = false;

    auto operator<=>(const Standing&) const = default;
};

Tie tieOf(const Compiler& compiler, const std::optional<Sdk>& hip, const std::vector<Sdk>& sdks) {
    if (llvm::is_contained({"CXX", "CC", "HIP_CLANG_PATH", "LLVM_ROOT"}, compiler.namedBy))
        return Tie::NamedAsCompiler;
    if (hip && comesWith(compiler, *hip) && !hip->namedBy.empty())
        return Tie::OfNamedHip;
    const auto isOtherHip = [&](const Sdk& sdk) {
        return sdk.kind == SdkKind::Hip && sdk != hip && comesWith(compiler, sdk);
    };
    if (hip && llvm::any_of(sdks, isOtherHip))
        return Tie::OfOtherHip;
    if (!compiler.namedBy.empty())
        return Tie::InNamedFolder;
    return hip && comesWith(compiler, *hip) ? Tie::OfHip : Tie::None;
}

std::string reasonFor(const Compiler& compiler, const Standing& standing, const std::optional<Sdk>& hip) {
    if (!standing.differsFromInputs)
        return msg("it made the relocatable inputs");
    if (standing.isLastResort)
        return msg("it is a snapshot, but no released compiler can build the target");
    if (standing.tie == Tie::NamedAsCompiler || standing.tie == Tie::InNamedFolder)
        return msg("%1 leads to it", compiler.namedBy);
    if (hip && (standing.tie == Tie::OfNamedHip || standing.tie == Tie::OfHip))
        return msg("it comes with %1", hip->label());
    if (standing.tie == Tie::OfOtherHip)
        return msg("it comes with another HIP, but no other compiler can build the target");
    return standing.isSkewed ? msg("it is the newest that can build the target")
                             : msg("it is the newest that fits the SDKs and can build the target");
}

} // namespace

std::vector<Sdk> onlyNamed(std::vector<Sdk> sdks) {
    // OpenMP's runtime follows from the compiler.
    for (const SdkKind kind : {SdkKind::Hip, SdkKind::DeviceLibs, SdkKind::Cuda})
        if (const auto first =
                llvm::find_if(sdks, [&](const Sdk& sdk) { return sdk.kind == kind && !sdk.namedBy.empty(); });
            first != sdks.end())
            std::erase_if(sdks, [named = *first](const Sdk& sdk) { return sdk.kind == named.kind && sdk != named; });
    return sdks;
}

std::vector<Candidate> ranked(const std::vector<Compiler>& compilers, const ToolchainNeeds& needs,
                              const std::vector<Sdk>& sdks) {
    const std::vector<Sdk> named = onlyNamed(sdks);
    std::multimap<Standing, Candidate> byStanding;
    for (const Compiler& compiler : compilers) {
        Standing standing{compiler.major != needs.preferredMajor};
        std::optional<Sdk> hip;
        for (const Offload& offload : llvm::make_first_range(needs.archs)) {
            const Capability best = candidateCapabilities(compiler, offload, named).front();
            standing.isSkewed |= best.isSkewed;
            if (const Sdk* sdk = best.sdk(SdkKind::Hip))
                hip = *sdk;
        }
        standing.tie = tieOf(compiler, hip, sdks);
        standing.isLastResort =
            compiler.isSnapshot && standing.tie != Tie::NamedAsCompiler && !(hip && comesWith(compiler, *hip));
        byStanding.emplace(standing, Candidate{&compiler, reasonFor(compiler, standing, hip)});
    }
    const auto candidates = llvm::make_second_range(byStanding);
    return {candidates.begin(), candidates.end()};
}

} // namespace fatline
