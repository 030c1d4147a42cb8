#include "core/plan/compile/compile_arguments.h"

#include "core/driver/clang/offload_flags.h"
#include "core/plan/compile/nvcc_arguments.h"
#include "core/plan/link/device_linker.h"
#include "core/support/message.h"

namespace fatline {
namespace {

bool hasFlag(const CompileSettings& side, std::string_view flag) {
    const auto isIt = [&](const SourcedText& item) { return item.value == flag; };
    return llvm::any_of(side.flags, isIt) || llvm::any_of(side.sideFlags, isIt);
}

std::string language(const SourceSettings& source) {
    if (source.model.value == Model::Hip || source.model.value == Model::Cuda)
        return std::string(name(source.model.value));
    return source.isC ? "c" : "c++";
}

Arguments ptxArguments(TargetContext& context) {
    const SourcedList archs = archsWithPtx(context);
    Arguments arguments;
    arguments.add({"--no-cuda-include-ptx=all"},
                  archs.empty()
                      ? byFatline(msg("every arch has a suffix, so this does not run on later generations of GPUs"))
                      : archs.front().origin);
    for (const auto& [processor, origin] : archs)
        arguments.add({"--cuda-include-ptx=" + processor}, origin);
    return arguments;
}

Arguments driverArguments(TargetContext& context, Model model) {
    const bool isNew = context.driver == Driver::New;
    Arguments arguments;
    if (context.traits.hasClassicDriver)
        arguments.add({isNew ? "--offload-new-driver" : "--no-offload-new-driver"}, context.settings.driver.origin);
    if (context.rdc.value)
        arguments.add({"-fgpu-rdc"}, context.rdc.origin);
    const Origin unit = byFatline(msg("the unit ID is pinned, so that it does not change with the other settings"));
    if (isNew && !context.traits.newDriverTakesUnitId)
        arguments.add({"-Xclang"}, unit);
    arguments.add({"-cuid=" + std::string(unitPlaceholder)}, unit);
    if (model == Model::Cuda && !context.rdc.value)
        arguments.add(ptxArguments(context));
    return arguments;
}

/// Without rdc, each HIP source has a device link of its own.
Arguments ownDeviceLinkArguments(TargetContext& context, std::optional<size_t> arch) {
    // The host's jobs ignore linker arguments. With the first arch's, the two usually share one expansion.
    const size_t index = arch.value_or(0);
    if (context.driver == Driver::New && context.traits.compileRunsWrapper)
        return wrapperArgumentsFor(context, index);
    const bool linksBitcode = overridesCodegen(context.settings.deviceLinks[index]);
    Arguments arguments;
    if (linksBitcode && arch)
        arguments.add({"-foffload-lto"},
                      workaround("codegen-in-link",
                                 msg("a code-generation level applies only to code that the linker generates")));
    arguments.add(
        passedThrough(offloadLinkerOption(context, Vendor::Amd), deviceLinkerArguments(context, index, linksBitcode)));
    return arguments;
}

Arguments sdkArguments(const TargetContext& context, Model model, const TargetId* arch, const CompileSettings& side) {
    Arguments arguments;
    for (const Capability& capability : context.toolchain.capabilities) {
        const bool isForSide = arch && arch->vendor == capability.offload.vendor;
        if (capability.offload.model != model || (model == Model::Standalone && !isForSide))
            continue;
        arguments.addNew(capability.compileArguments(isForSide ? arch : nullptr, hasFlag(side, "-mwavefrontsize64")));
    }
    return arguments;
}

Arguments settingArguments(const CompileSettings& side) {
    Arguments arguments;
    arguments.add({"-O" + side.opt.value}, side.opt.origin);
    if (side.debug.value)
        arguments.add({"-g"}, side.debug.origin);
    if (!side.standard.value.empty())
        arguments.add({"-std=" + side.standard.value}, side.standard.origin);
    for (const auto& [define, origin] : side.defines)
        arguments.add({"-D" + define}, origin);
    for (const auto& [folder, origin] : side.includeDirs)
        arguments.add({"-I" + folder}, origin);
    arguments.add(flagArguments(side.flags));
    arguments.add(flagArguments(side.sideFlags));
    return arguments;
}

/// A device compile defines the host's macros too, such as __AVX__, so that types are laid out alike on both sides.
Arguments hostMachineArguments(const CompileSettings& host) {
    Arguments arguments;
    for (const auto& [flag, origin] : flagArguments(host.sideFlags))
        if (flag.starts_with("-m") && flag != "-mllvm")
            arguments.add({"-Xarch_host", flag}, origin);
    return arguments;
}

} // namespace

/// The PTX of a plain arch serves every later GPU, and that of "sm_100f" its family; that of "sm_90a" serves no other.
SourcedList archsWithPtx(TargetContext& context) {
    std::map<char, std::string> newestBySuffix;
    for (const TargetId& arch : context.settings.archIds())
        if (const auto capability = computeCapability(arch.processor))
            if (std::string& newest = newestBySuffix[capability->suffix];
                newest.empty() || archComesBefore(newest, arch.processor))
                newest = arch.processor;
    const std::string& plain = newestBySuffix[0];
    const std::string& family = newestBySuffix['f'];
    SourcedList archs;
    if (plain.empty()) {
        Diagnostic note =
            makeNote("no-ptx", msg("every arch has a suffix, so this does not run on later generations of GPUs"),
                     context.settings.archs.front().origin.location);
        note.fix = msg("Add an arch without a suffix to 'archs', such as sm_90.");
        context.report(note);
    } else {
        archs.push_back({plain, workaround("embed-ptx", msg("PTX for %1 lets the program run on later GPUs", plain))});
    }
    if (!family.empty() && (plain.empty() || archComesBefore(plain, family)))
        archs.push_back(
            {family, workaround("embed-ptx", msg("PTX for %1 lets the program run on its family of GPUs", family))});
    return archs;
}

Arguments flagArguments(const SourcedList& flags) {
    const Strings words = Arguments(flags).texts();
    Arguments arguments;
    const Origin* origin = nullptr;
    for (const ParsedOption& option : readOptions(words, Dialect::Driver)) {
        // A bare word is the value of an option that the table does not know.
        if (!origin || option.kind != OptionKind::File)
            origin = &flags[option.position].origin;
        arguments.add(llvm::ArrayRef(words).slice(option.position, option.length), *origin);
    }
    return arguments;
}

bool canShareCommand(const TargetContext& context, const CompileSettings& host, const CompileSettings& device) {
    const auto isMacro = [](const SourcedText& flag) { return isAmong(flag.value, "-D* -U* -I* -i*"); };
    // nvcc has options of their own for the host compiler and for the device's level.
    return context.usesNvcc() ? device.defines == host.defines && device.includeDirs == host.includeDirs &&
                                    device.flags == host.flags && llvm::none_of(device.sideFlags, isMacro) &&
                                    llvm::none_of(host.sideFlags, isMacro)
                              : device == host;
}

Arguments addedCompileArguments(TargetContext& context, const SourceSettings& source, std::optional<size_t> arch) {
    const TargetSettings& target = context.settings;
    const Model model = source.model.value;
    const CompileSettings& side = arch ? source.devices[*arch] : source.host;
    Arguments arguments;
    if (context.usesNvcc()) {
        arguments = nvccSettingArguments(context, source, arch);
    } else {
        arguments = sdkArguments(context, model, arch ? &target.archs[*arch].value : nullptr, side);
        if (model == Model::Hip && !context.rdc.value && llvm::any_of(target.deviceLinks, isWritten))
            arguments.add(ownDeviceLinkArguments(context, arch));
        arguments.add(settingArguments(side));
        if (!side.debug.value)
            arguments.add({"-g0"}, side.debug.origin);
        for (const Capability& capability : context.toolchain.capabilities)
            arguments.addNew(capability.headers);
        if (arch && (model == Model::Hip || model == Model::Cuda))
            arguments.add(hostMachineArguments(source.host));
    }
    return arguments.where([](const Argument& argument) { return argument.origin.kind != Origin::Kind::Default; });
}

Arguments compileArguments(TargetContext& context, const SourceSettings& source, std::optional<size_t> arch) {
    if (context.usesNvcc())
        return nvccCompileArguments(context, source, arch);
    const TargetSettings& target = context.settings;
    const Model model = source.model.value;
    const CompileSettings& side = arch ? source.devices[*arch] : source.host;

    Arguments arguments = context.baseArguments();
    if (!source.isC)
        arguments.add({"--driver-mode=g++"}, source.model.origin);
    if (model == Model::Standalone)
        arguments.add(archArguments(model, {target.archs[*arch]}, context.hostTriple));
    else if (model != Model::Host)
        arguments.add(archArguments(model, target.archs, context.hostTriple));
    if (model == Model::Hip || model == Model::Cuda)
        arguments.add(driverArguments(context, model));
    arguments.add(sdkArguments(context, model, arch ? &target.archs[*arch].value : nullptr, side));

    if (model == Model::Hip && !context.rdc.value)
        arguments.add(ownDeviceLinkArguments(context, arch));
    if (model == Model::Standalone && target.archs[*arch].value.vendor == Vendor::Amd)
        arguments.add(
            {"-flto"},
            workaround("link-bitcode",
                       msg("AMD code is linked as bitcode, so that calls between files get the right resources")));
    if (arch && (model == Model::OpenMp || model == Model::Standalone))
        arguments.add({"-fno-autolink"},
                      workaround("no-device-autolink", msg("a library named in a pragma is for the host")));
    if (target.type.value != TargetType::Executable && model != Model::Standalone && !context.targetsWindows())
        arguments.add({"-fPIC"}, target.type.origin);
    arguments.add({"-fdiagnostics-parseable-fixits"},
                  byFatline(msg("clang's suggested corrections can then be applied")));
    arguments.add(settingArguments(side));
    // Host files too must see the runtime's types as the kernels' files do.
    for (const Capability& capability : context.toolchain.capabilities)
        arguments.addNew(capability.headers);
    if (arch && (model == Model::Hip || model == Model::Cuda))
        arguments.add(hostMachineArguments(source.host));
    arguments.add({"-x", language(source)}, source.model.origin);
    return arguments;
}

} // namespace fatline
