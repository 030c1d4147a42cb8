#include "core/plan/link/standalone_jobs.h"

#include "core/driver/clang/offload_flags.h"
#include "core/driver/device_code.h"
#include "core/plan/compile/compile_arguments.h"
#include "core/plan/link/device_linker.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

/// Splits `link_flags` into what is for the linker, which may have to be filtered, and what is for the driver.
SourcedList takeLinkerFlags(const SourcedList& flags, SourcedList& driverFlags) {
    SourcedList linkerFlags;
    const Strings words = Arguments(flags).texts();
    for (const ParsedOption& option : readOptions(words, Dialect::Driver))
        llvm::append_range(option.kind == OptionKind::ForLinker ? linkerFlags : driverFlags,
                           llvm::ArrayRef(flags).slice(option.position, option.length));
    return linkerFlags;
}

void addImageLink(TargetContext& context, const Linkage& linkage, size_t index, const std::string& image) {
    const TargetSettings& target = context.settings;
    const TargetId& arch = target.archs[index].value;
    const SourcedText& opt = target.deviceLinks[index].opt;
    const Origin file = fileOrigin();

    Arguments arguments = archArguments(Model::Standalone, {target.archs[index]}, context.hostTriple);
    for (const Capability& capability : context.toolchain.capabilities)
        if (capability.offload == Offload{Model::Standalone, arch.vendor})
            arguments.add(capability.link);
    if (arch.vendor == Vendor::Amd) {
        arguments.add({"-flto"}, byFatline(msg("the inputs are bitcode")));
        // Not -O: clang 19 would put the levels after the user's arguments, which could then not override them.
        const char level = linkLevel(opt.value);
        arguments.add({"-Xlinker", std::string("-plugin-opt=O") + level, "-Xlinker", std::string("--lto-CGO") + level},
                      opt.origin);
    } else {
        arguments.add({"-O" + opt.value}, opt.origin);
    }
    if (target.debug.value)
        arguments.add({"-g"}, target.debug.origin);
    FileNames inputs;
    for (const LinkInput& input : linkage.inputs)
        if (input.code.empty() ||
            llvm::any_of(input.code, [&](const DeviceCode& code) { return serves(code, arch); })) {
            const bool isArchive = input.kind == LinkInput::Kind::Archive;
            // Nothing refers to a kernel, so an archive's would be passed over.
            if (isArchive)
                arguments.add({"-Xlinker", "--whole-archive"}, file);
            arguments.add({"-Xlinker", input.path}, input.target.empty() ? input.origin : file);
            if (isArchive)
                arguments.add({"-Xlinker", "--no-whole-archive"}, file);
            inputs[input.path] = input.path;
        }
    arguments.add(linkage.libraries);
    SourcedList driverFlags;
    const SourcedList linkerFlags = takeLinkerFlags(target.linkFlags, driverFlags);
    arguments.add(passedThrough("-Xlinker", deviceLinkerArguments(context, index, true, linkerFlags)));
    arguments.add(flagArguments(driverFlags));
    arguments.add({"-o", image}, file);

    const Result<Steps> steps = context.makeSteps(arguments, [&](const Expansion& expansion) {
        Result<Steps> read = readSteps(expansion.commands, context.stepContext(inputs, image, true));
        if (read) {
            read->back().stage = Stage::DeviceLink;
            if (read->back().tool.ends_with("lld"))
                read->back().tool = "lld";
            for (Job& step : *read)
                setArch(step, arch, context.hostTriple);
            nameSteps(*read, context.expander.temporaryFolder, context.workFolder);
        }
        return read;
    });
    if (steps)
        context.addJobs(*steps);
    else
        context.report(makeError(steps.error().code, steps.error().message, steps.error().location));
}

Strings packageCommand(TargetContext& context, const Strings& images, const std::string& output) {
    const std::vector<TargetId> archs = context.settings.archIds();
    const auto allAre = [&](Vendor vendor) {
        return llvm::all_of(archs, [&](const TargetId& id) { return id.vendor == vendor; });
    };
    Strings command;
    if (allAre(Vendor::Nvidia)) {
        command = {context.toolkitProgram("fatbinary").value_or("fatbinary"), "-64", "--create", output};
        for (const auto& [arch, image] : llvm::zip(archs, images))
            command.push_back("--image3=kind=elf,sm=" + arch.processor.substr(3) + ",file=" + image);
    } else if (allAre(Vendor::Amd)) {
        command = {context.tool("clang-offload-bundler"), "-type=o",           "-bundle-align=4096",
                   "-targets=host-" + context.hostTriple, "-output=" + output, std::string("-input=") + nullFile};
        for (const auto& [arch, image] : llvm::zip(archs, images)) {
            command[3] += ",hipv4-amdgcn-amd-amdhsa--" + toString(arch);
            command.push_back("-input=" + image);
        }
    } else {
        command = {context.packager(), "-o", output};
        for (const auto& [arch, image] : llvm::zip(archs, images))
            command.push_back("--image=file=" + image + ",triple=" + std::string(deviceTriple(arch.vendor)) +
                              ",arch=" + toString(arch));
    }
    return command;
}

} // namespace

void planStandaloneLink(TargetContext& context, const Linkage& linkage, const std::string& output) {
    const std::vector<TargetId> archs = context.settings.archIds();
    Strings images;
    for (size_t index = 0; index < archs.size(); ++index) {
        images.push_back(archs.size() == 1 ? output
                                           : joinPath(context.workFolder, safeFileName(toString(archs[index])) + ".o"));
        addImageLink(context, linkage, index, images.back());
    }
    if (archs.size() > 1)
        context.addOwnJob(Stage::Package, {}, packageCommand(context, images, output), images, {output});
}

} // namespace fatline
