#include "core/plan/link/link_command.h"

#include "core/driver/clang/offload_flags.h"
#include "core/plan/link/device_linker.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using Form = DeviceCode::Form;
using Kind = LinkInput::Kind;

/// Compile flags that are wrong unless the link has them too.
constexpr std::array flagsForLink{"-fopenmp",
                                  "-fsanitize=",
                                  "-flto",
                                  "-pthread",
                                  "-stdlib=",
                                  "--gcc-",
                                  "--sysroot=",
                                  "--coverage",
                                  "-fprofile-generate",
                                  "-fprofile-instr-generate",
                                  "--offload-compress",
                                  "-mcode-object-version="};

Arguments compileFlagsForLink(const TargetSettings& target) {
    Arguments arguments;
    for (const SourceSettings& source : target.sources)
        for (const SourcedText& flag : llvm::concat<const SourcedText>(source.host.flags, source.host.sideFlags))
            if (llvm::any_of(flagsForLink, [&](const char* start) { return flag.value.starts_with(start); }) &&
                !llvm::is_contained(arguments, flag))
                arguments.add({flag.value}, flag.origin);
    return arguments;
}

} // namespace

LinkCommand::LinkCommand(TargetContext& context, const Linkage& linkage, LinkKind kind, std::string output)
    : context(context), linkage(linkage), output(std::move(output)), kind(kind) {
    for (const LinkInput& input : linkage.inputs)
        llvm::append_range(inputs,
                           kind == LinkKind::Partial && !input.members.empty() ? input.members : LinkInputs{input});
    const auto isObject = [](const LinkInput& input) { return input.kind == Kind::Object; };
    m_hasNoObject = llvm::none_of(inputs, isObject);
    m_hasNoDeviceObject =
        llvm::none_of(inputs, [&](const LinkInput& input) { return isObject(input) && input.holdsRelocatableCode(); });
}

// A linker takes from an archive only what is referred to, and the wrapper only the archs that some object has.
bool LinkCommand::isLinkedWhole(const LinkInput& input) const {
    if (input.kind != Kind::Archive)
        return false;
    const bool exportsEverything = kind != LinkKind::Executable && m_hasNoObject;
    return exportsEverything || kind == LinkKind::Partial || (m_hasNoDeviceObject && input.holds(Form::NewRdc));
}

Strings LinkCommand::inputPaths(const std::function<bool(const LinkInput&)>& isWanted) const {
    Strings paths;
    for (const LinkInput& input : llvm::make_filter_range(inputs, isWanted))
        paths.push_back(input.path);
    return paths;
}

std::vector<size_t> LinkCommand::archsOf(Model model) const {
    std::vector<size_t> indices;
    for (const auto& [index, arch] : llvm::enumerate(context.settings.archs))
        if (linkage.runtimes.contains({model, arch.value.vendor}))
            indices.push_back(index);
    return indices;
}

Arguments LinkCommand::archArgumentsOf(Model model, const std::vector<size_t>& archs) const {
    std::vector<Sourced<TargetId>> ids;
    for (const size_t index : archs)
        ids.push_back(context.settings.archs[index]);
    return archArguments(model, ids, context.hostTriple);
}

Arguments LinkCommand::leadingArguments() const {
    const TargetSettings& target = context.settings;
    Arguments arguments = context.usesNvcc() ? Arguments() : context.baseArguments();
    if (linkage.needsCxx && !context.usesNvcc())
        arguments.add({"--driver-mode=g++"}, byFatline(msg("C++ code needs its standard library")));
    if (context.targetsWindows())
        arguments.add({"-fuse-ld=lld"}, target.hostTriple.origin);
    if (kind == LinkKind::Partial)
        arguments.add({"-r"}, target.deviceLink.value ? target.deviceLink.origin : target.type.origin);
    if (kind == LinkKind::SharedLibrary)
        arguments.add(context.targetsWindows() ? Strings{"-shared"}
                                               : Strings{"-shared", "-Xlinker", "-soname=" + fileName(output)},
                      target.type.origin);
    arguments.add({"-O" + target.opt.value}, target.opt.origin);
    if (target.debug.value)
        arguments.add({"-g"}, target.debug.origin);
    arguments.add(compileFlagsForLink(target));
    return arguments;
}

Arguments LinkCommand::inputArguments(const StandIns& standIns) const {
    const Origin whole = workaround("whole-archive", msg("the linker would pass over the device code in this archive"));
    const bool isWindows = context.targetsWindows();
    Arguments arguments;
    for (const LinkInput& input : inputs) {
        const auto standIn = standIns.find(input.path);
        if (isLinkedWhole(input))
            arguments.add({"-Xlinker", isWindows ? "-wholearchive:" + input.path : "--whole-archive"}, whole);
        arguments.add(standIn == standIns.end() ? Strings{"-Xlinker", input.path} : Strings{standIn->second},
                      input.target.empty() ? input.origin : fileOrigin());
        if (isLinkedWhole(input) && !isWindows)
            arguments.add({"-Xlinker", "--no-whole-archive"}, whole);
    }
    return arguments;
}

Arguments LinkCommand::runtimeArguments() const {
    const bool isPartial = kind == LinkKind::Partial;
    Arguments arguments = runtime;
    for (const Capability& capability : context.toolchain.capabilities)
        arguments.addNew(capability.link.where([&](const Argument& argument) {
            const std::string& name = argument.origin.name;
            const bool isForFinalLink = name.ends_with("-runtime") || name == "runtime-rpath";
            const bool isOfOtherSystem = context.targetsWindows() && !runsOnWindows && name.starts_with("runtime-");
            return !(isPartial && isForFinalLink) && !isOfOtherSystem;
        }));
    if (const auto& [choice, origin] = context.settings.cudaRuntime;
        choice == CudaRuntime::Static && llvm::is_contained(arguments.texts(), "-lcudart")) {
        arguments = arguments.where([](const Argument& argument) { return argument.value != "-lcudart"; });
        arguments.add({"-lcudart_static"}, origin);
        if (!context.targetsWindows())
            arguments.add({"-lrt", "-lpthread", "-ldl"}, origin);
    }
    const bool hasOpenMp =
        llvm::any_of(linkage.runtimes, [](const Offload& each) { return each.model == Model::OpenMp; });
    const bool linksOpenMp = linkage.holds(Form::NewRdc, Model::OpenMp);
    const Origin openMp =
        workaround("openmp-runtime", msg("clang adds the OpenMP offload runtime only to a full device link"));
    if (hasOpenMp && !linksOpenMp && !isPartial)
        arguments.add({"-fopenmp", "-lomptarget"}, openMp);
    if (const Sdk* runtime = context.toolchain.sdk(SdkKind::OpenMp);
        linksOpenMp && isPartial && runtime && isFile(joinPath(runtime->libraryFolder, "libomptarget.devicertl.a")))
        arguments.add({"-lomptarget.devicertl"}, openMp);
    const auto isOwnLibrary = [](const LinkInput& input) {
        return input.kind == Kind::SharedLibrary && !input.target.empty();
    };
    if (llvm::any_of(inputs, isOwnLibrary) && !context.targetsWindows())
        arguments.add({"-Xlinker", "-rpath", "-Xlinker", "$ORIGIN"},
                      workaround("own-rpath", msg("the program must find the project's shared libraries beside it")));
    return arguments;
}

Arguments LinkCommand::arguments(const Arguments& offload, const StandIns& standIns) const {
    Arguments arguments = leadingArguments();
    arguments.add(offload);
    arguments.add(inputArguments(standIns));
    arguments.add(linkage.libraries);
    arguments.add(runtimeArguments());
    arguments.add(linkage.flags);
    arguments.add({"-o", output}, fileOrigin());
    return arguments;
}

Result<Steps> LinkCommand::read(const Expansion& expansion, const StandIns& standIns) const {
    FileNames realNames;
    for (const LinkInput& input : inputs)
        realNames[standIns.contains(input.path) ? standIns.at(input.path) : input.path] = input.path;
    return readSteps(expansion.commands, context.stepContext(std::move(realNames), output, true));
}

void LinkCommand::name(Steps& steps) const {
    nameSteps(steps, context.expander.temporaryFolder, context.workFolder);
}

void LinkCommand::add(Result<Steps> steps, Arguments offload) const {
    if (steps) {
        context.addJobs(std::move(*steps));
        return;
    }
    context.report(steps.error());
    if (steps.error().code != unknownStepCode)
        return;
    // A driver that links device code by itself must know the inputs for what they are.
    StandIns ownNames;
    std::set<Vendor> vendors;
    for (const LinkInput& input : inputs)
        for (const DeviceCode& code : input.code)
            for (const TargetId& arch : code.isRelocatable() ? code.archs : std::vector<TargetId>()) {
                ownNames[input.path] = input.path;
                vendors.insert(arch.vendor);
            }
    for (const Vendor vendor : vendors)
        offload.add(passedThrough(offloadLinkerOption(context, vendor), commonLinkerArguments(context, vendor)));
    const Arguments whole = arguments(offload, ownNames);
    context
        .addOwnJob(Stage::Link, {}, context.expander.commandFor(whole),
                   inputPaths([](const LinkInput&) { return true; }), {output}, whole)
        .runsWhole = true;
}

} // namespace fatline
