#include "core/plan/compile/nvcc_arguments.h"

#include "core/driver/nvcc/dry_run.h"
#include "core/options/invocation.h"
#include "core/plan/compile/compile_arguments.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using llvm::StringRef;

constexpr StringRef ltoFlags = "-dlto --dlink-time-opt -lto --lto";

constexpr auto settingOfOptions = std::to_array<std::pair<StringRef, StringRef>>({
    {"-arch -code -gencode", "archs"},
    {"-rdc -dc", "rdc"},
    {"-ccbin", "host_compiler"},
    {"-cudart", "cuda_runtime"},
    {"-Xnvlink", "offload_linker_args"},
    {"-fatbin -lib -dlink", "type"},
    {"-ptx -MD -MF -MT -E", ""},
});

void refuseWhatHasSetting(TargetContext& context, const SourcedList& flags) {
    const Strings words = Arguments(flags).texts();
    for (llvm::ArrayRef<std::string> rest = words; !rest.empty();) {
        const SourcedText& flag = flags[words.size() - rest.size()];
        Options options;
        takeNvccOption(rest, false, options);
        for (const auto& [spellings, setting] : settingOfOptions)
            if (!options.empty() && options.front().family == Family::Nvcc && options.front().is(spellings)) {
                Diagnostic error =
                    makeError("flag-belongs-in-setting",
                              msg("'%1' cannot be given in '%2'", flag.value, flag.origin.name), flag.origin.location);
                error.fix = setting.empty() ? msg("Remove it.") : msg("Remove it, and use the setting '%1'.", setting);
                context.report(error);
            }
    }
}

Arguments forHostCompiler(const SourcedList& flags) {
    Arguments arguments;
    for (const auto& [flag, origin] : flagArguments(flags))
        arguments.add({"-Xcompiler=" + withCommasEscaped(flag)}, origin);
    return arguments;
}

Arguments forNvcc(TargetContext& context, const SourcedList& flags) {
    refuseWhatHasSetting(context, flags);
    Arguments arguments;
    for (const auto& [index, flag] : llvm::enumerate(flagArguments(flags))) {
        // nvcc's own -Werror takes a word.
        const bool hasOperand = index + 1 < flags.size() && !flags[index + 1].value.starts_with('-');
        if (flag.value == "-Werror" && !hasOperand)
            arguments.add({"--Werror=all-warnings"}, flag.origin);
        else if (!isAmong(flag.value, ltoFlags))
            arguments.add({flag.value}, flag.origin);
    }
    return arguments;
}

/// nvcc's -O is for the host. Device code is fully optimised unless it is to be debugged, or has a level of its own.
Arguments deviceLevelArguments(TargetContext& context, const SourceSettings& source, size_t arch) {
    const CompileSettings& side = source.devices[arch];
    const bool hasOwnLevel = side.opt != source.host.opt;
    Arguments arguments;
    if (side.debug.value && side.opt.value == "0" && !usesDeviceLto(context.settings)) {
        arguments.add({"-G"}, side.debug.origin);
        return arguments;
    }
    if (side.debug.value)
        arguments.add({"-lineinfo"}, side.debug.origin);
    if (hasOwnLevel && !isAmong(side.opt.value, "0 1 2 3"))
        context.report(nvccCannot(msg("nvcc has no level '%1' for device code", side.opt.value),
                                  msg("Choose one of: %1.", "0, 1, 2, 3"), side.opt.origin.location));
    else if (hasOwnLevel && side.opt.value != "3")
        arguments.add({"-Xcicc=-O" + side.opt.value}, side.opt.origin);
    const SourcedText& codegen = context.settings.deviceLinks[arch].codegenOpt;
    const SourcedText& level = codegen.value.empty() ? side.opt : codegen;
    if ((hasOwnLevel || !codegen.value.empty()) && isAmong(level.value, "0 1 2"))
        arguments.add({"-Xptxas=-O" + level.value}, level.origin);
    return arguments;
}

Arguments hostArguments(const SourceSettings& source) {
    const auto& [level, origin] = source.host.opt;
    Arguments arguments;
    arguments.add({(isAmong(level, "0 1 2 3") ? "-O" : "-Xcompiler=-O") + level}, origin);
    if (source.host.debug.value)
        arguments.add({"-g"}, source.host.debug.origin);
    if (StringRef standard = source.host.standard.value; !standard.empty())
        arguments.add({source.model.value == Model::Host
                           ? (runsOnWindows ? "-Xcompiler=-std:" : "-Xcompiler=-std=") + standard.str()
                           : "-std=c++" + standard.split("++").second.str()},
                      source.host.standard.origin);
    // The host compiler preprocesses device code too, which must see types as the host does.
    arguments.add(forHostCompiler(source.host.sideFlags));
    return arguments;
}

} // namespace

std::string withCommasEscaped(std::string_view word) {
    std::string escaped;
    for (const char c : word)
        escaped.append(c == ',' ? "\\" : "").push_back(c);
    return escaped;
}

bool usesDeviceLto(const TargetSettings& target) {
    const auto asks = [](const SourcedText& flag) { return isAmong(flag.value, ltoFlags); };
    for (const auto& [index, source] : llvm::enumerate(target.sources))
        for (const CompileSettings& side :
             source.firstAlike == index ? std::span(source.devices) : std::span<const CompileSettings>())
            if (llvm::any_of(side.flags, asks) || llvm::any_of(side.sideFlags, asks))
                return true;
    return false;
}

Arguments nvccCodeArguments(TargetContext& context, bool hasLto) {
    if (hasLto && !context.rdc.value)
        context.report(nvccCannot(msg("-dlto optimises in the device link, and without rdc there is none"),
                                  msg("Set rdc = true, or remove it."), context.settings.location));
    Arguments arguments;
    for (const auto& [arch, origin] : context.settings.archs) {
        const std::string number = arch.processor.substr(3);
        arguments.add({"-gencode=arch=compute_" + number + ",code=" + (hasLto ? "lto_" : "sm_") + number}, origin);
    }
    if (context.rdc.value)
        arguments.add({"-rdc=true"}, context.rdc.origin);
    else
        for (const auto& [processor, origin] : archsWithPtx(context))
            arguments.add({"-gencode=arch=compute_" + processor.substr(3) + ",code=compute_" + processor.substr(3)},
                          origin);
    return arguments;
}

Arguments nvccSettingArguments(TargetContext& context, const SourceSettings& source, std::optional<size_t> arch) {
    const CompileSettings& side = arch ? source.devices[*arch] : source.host;
    Arguments arguments;
    arguments.add(hostArguments(source).where(
        [&](const Argument& argument) { return !arch || !isAmong(argument.value, "-Xcompiler=-D* -Xcompiler=-U*"); }));
    if (arch)
        arguments.add(deviceLevelArguments(context, source, *arch));
    for (const auto& [define, origin] : side.defines)
        arguments.add({"-D" + withCommasEscaped(define)}, origin);
    for (const auto& [folder, origin] : side.includeDirs)
        arguments.add({"-I" + withCommasEscaped(folder)}, origin);
    arguments.add(forNvcc(context, side.flags));
    if (arch)
        arguments.add(forNvcc(context, side.sideFlags));
    return arguments;
}

Arguments nvccCompileArguments(TargetContext& context, const SourceSettings& source, std::optional<size_t> arch) {
    const bool isCuda = source.model.value == Model::Cuda;
    Arguments arguments = context.baseArguments();
    if (isCuda)
        arguments.add(nvccCodeArguments(context, usesDeviceLto(context.settings)));
    if (context.settings.type.value != TargetType::Executable && !context.targetsWindows())
        arguments.add({"-Xcompiler=-fPIC"}, context.settings.type.origin);
    arguments.add(nvccSettingArguments(context, source, arch));
    arguments.add({"-x", isCuda ? "cu" : source.isC ? "c" : "c++"}, source.model.origin);
    return arguments;
}

} // namespace fatline
