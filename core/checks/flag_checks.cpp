#include "core/checks/flag_checks.h"

#include "core/options/arguments.h"
#include "core/options/option.h"
#include "core/support/message.h"

namespace fatline {
namespace {

struct ReservedFlags {
    llvm::StringRef spellings;
    std::string_view setting;
};

constexpr auto reservedFlags = std::to_array<ReservedFlags>({
    {"--offload-arch=* --no-offload-arch=* --cuda-gpu-arch=* --amdgpu-target=* -fopenmp-targets=* --offload-targets=*",
     "archs"},
    {"-fgpu-rdc -fcuda-rdc -fno-gpu-rdc --hip-link", "rdc"},
    {"--offload-new-driver --no-offload-new-driver", "driver"},
    {"--offload-device-only --cuda-device-only", "type"},
    {"--offload-host-only --cuda-host-only -x -xhip -xcuda", "model"},
    {"--target=* -target", "host_triple"},
    {"-cuid=* -o -S -E -fsyntax-only", ""},
});

std::optional<Diagnostic> check(const Project& project, const TargetSettings& target, const SourcedText& flag) {
    const auto* reserved =
        llvm::find_if(reservedFlags, [&](const ReservedFlags& each) { return isAmong(flag.value, each.spellings); });
    if (reserved == reservedFlags.end())
        return std::nullopt;
    Diagnostic error =
        makeError("flag-belongs-in-setting", msg("'%1' cannot be given in '%2'", flag.value, flag.origin.name),
                  flag.origin.location);
    error.explanation = msg(
        "It changes what the compiler makes, so the link that Fatline plans would not fit, and could lose kernels.");
    error.fix =
        reserved->setting.empty() ? msg("Remove it.") : msg("Remove it, and use the setting '%1'.", reserved->setting);
    if (flag.value == "-fgpu-rdc" || flag.value == "-fcuda-rdc") {
        error.edits = project.replacementOf(flag, {});
        if (!error.edits.empty())
            error.edits.push_back({{"targets", target.name}, "rdc", true});
    }
    return error;
}

} // namespace

Diagnostics checkFlags(const Project& project, const TargetSettings& target) {
    std::set<SourceLocation> seen;
    Diagnostics errors;
    const auto checkAll = [&](const SourcedList& flags) {
        const Strings words = Arguments(flags).texts();
        for (const ParsedOption& option : readOptions(words, Dialect::Driver)) {
            const SourcedText& flag =
                flags[option.position + (option.name.starts_with("-Xarch") ? option.length - 1 : 0)];
            if (const auto error =
                    seen.insert(flag.origin.location).second ? check(project, target, flag) : std::nullopt)
                errors.push_back(*error);
        }
    };
    for (const auto& [index, source] : llvm::enumerate(target.sources)) {
        if (source.firstAlike != index)
            continue;
        checkAll(source.host.flags);
        checkAll(source.host.sideFlags);
        for (const CompileSettings& device : source.devices) {
            checkAll(device.flags);
            checkAll(device.sideFlags);
        }
    }
    checkAll(target.linkFlags);
    return errors;
}

} // namespace fatline
