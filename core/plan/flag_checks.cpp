#include "core/plan/flag_checks.h"

#include "core/support/message.h"

namespace fatline {
namespace {

struct ReservedFlag {
    std::string_view spelling; ///< one that ends in '=' takes a value
    std::string_view setting;
};

constexpr auto reservedFlags = std::to_array<ReservedFlag>({
    {"--offload-arch=", "archs"},
    {"--no-offload-arch=", "archs"},
    {"--cuda-gpu-arch=", "archs"},
    {"--amdgpu-target=", "archs"},
    {"-fopenmp-targets=", "archs"},
    {"--offload-targets=", "archs"},
    {"-fgpu-rdc", "rdc"},
    {"-fcuda-rdc", "rdc"},
    {"-fno-gpu-rdc", "rdc"},
    {"--offload-new-driver", "driver"},
    {"--no-offload-new-driver", "driver"},
    {"--hip-link", "rdc"},
    {"--offload-device-only", "type"},
    {"--cuda-device-only", "type"},
    {"--offload-host-only", "model"},
    {"--cuda-host-only", "model"},
    {"-x", "model"},
    {"-xhip", "model"},
    {"-xcuda", "model"},
    {"--target=", "host_triple"},
    {"-target", "host_triple"},
    {"-cuid=", ""},
    {"-o", ""},
    {"-S", ""},
    {"-E", ""},
    {"-fsyntax-only", ""},
});

std::optional<Diagnostic> check(const Project& project, const TargetSettings& target, const SourcedText& flag) {
    const auto reserved = llvm::find_if(reservedFlags, [&](const ReservedFlag& each) {
        return each.spelling.ends_with('=') ? flag.value.starts_with(each.spelling) : flag.value == each.spelling;
    });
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
        bool isForAnotherTool = false;
        for (const SourcedText& flag : flags) {
            if (!isForAnotherTool && seen.insert(flag.origin.location).second)
                if (const auto error = check(project, target, flag))
                    errors.push_back(*error);
            isForAnotherTool = flag.value.starts_with("-X") && !flag.value.starts_with("-Xarch");
        }
    };
    for (const SourceSettings& source : target.sources) {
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
