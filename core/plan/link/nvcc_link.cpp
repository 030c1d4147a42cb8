#include "core/plan/link/nvcc_link.h"

#include "core/driver/nvcc/dry_run.h"
#include "core/plan/compile/nvcc_arguments.h"
#include "core/plan/link/device_linker.h"
#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using Form = DeviceCode::Form;

/// nvcc is asked about this one file, so that no other's name reaches its shell.
const std::string inputsPlaceholder = "FATLINE_INPUTS.o";

bool isRelocatable(const LinkInput& input) {
    return input.holds(Form::ClassicRdc);
}

/// What nvlink is given for an input: for one of the project's, a copy that a change to host code leaves alone.
std::string devicePartOf(const LinkInput& input, TargetContext& context, const std::string& objcopy) {
    if (input.target.empty() || (input.kind != LinkInput::Kind::Object && input.members.empty()))
        return input.path;
    const std::string name = fileName(input.path);
    std::string copy = joinPath(context.workFolder, "device-parts/" + input.target + "/" + name);
    const std::string detail = "device-part/" + input.target + "/" + name;
    if (input.members.empty()) {
        context.addOwnJob(Stage::Package, detail, devicePartCommand(objcopy, input.path, copy), {input.path}, {copy});
        return copy;
    }
    Strings members;
    for (const LinkInput& member : llvm::make_filter_range(input.members, isRelocatable))
        members.push_back(devicePartOf(member, context, objcopy));
    Strings command{context.tool("llvm-ar", "ar"), "qcSD", copy};
    llvm::append_range(command, members);
    context.addOwnJob(Stage::Archive, detail, command, members, {copy});
    return copy;
}

bool holdsLtoCode(const LinkCommand& link) {
    return llvm::any_of(link.inputs, [](const LinkInput& input) {
        return llvm::any_of(input.code, [](const DeviceCode& code) { return code.awaitsLto; });
    });
}

Arguments deviceLinkArguments(const LinkCommand& link) {
    TargetContext& context = link.context;
    Arguments arguments = context.usesNvcc() ? context.baseArguments() : Arguments();
    const Origin needed = byFatline(msg("relocatable device code needs a device link"));
    arguments.add({"-dlink", "-Wno-deprecated-gpu-targets"}, needed);
    if (!context.targetsWindows())
        arguments.add({"-Xcompiler=-fPIC"}, needed);
    for (const size_t arch : link.archsOf(Model::Cuda)) {
        const auto& [id, origin] = context.settings.archs[arch];
        arguments.add({"-gencode=arch=compute_" + id.processor.substr(3) + ",code=" + id.processor}, origin);
    }
    arguments.add(passedThrough("-Xnvlink", commonLinkerArguments(context, Vendor::Nvidia)));
    if (holdsLtoCode(link))
        arguments.add({"-dlto"}, byFatline(msg("the inputs were compiled with -dlto")));
    else if (context.settings.debug.value && (!context.usesNvcc() || context.settings.opt.value == "0"))
        arguments.add({"-G"}, context.settings.debug.origin);
    return arguments;
}

Result<Steps> deviceLinkSteps(TargetContext& context, Arguments arguments, const Strings& inputs,
                              const std::string& object) {
    arguments.add({inputsPlaceholder, "-o", object}, fileOrigin());
    return context.makeSteps(arguments, [&](const Expansion& expansion) {
        Result<Steps> steps =
            readNvccSteps(expansion, context.nvccContext(joinPath(context.workFolder, "device-link")));
        for (Job& step : steps ? std::span(*steps) : std::span<Job>())
            if (const auto at = llvm::find(step.command, inputsPlaceholder); at != step.command.end()) {
                step.command.insert(step.command.erase(at), inputs.begin(), inputs.end());
                step.inputs = inputs;
            }
        return steps;
    });
}

/// False if nvcc is to run whole.
bool addSplitDeviceLink(const LinkCommand& link, const Arguments& arguments, const std::string& object) {
    TargetContext& context = link.context;
    const std::optional<std::string> objcopy = findProgram("objcopy");
    const size_t jobCount = context.jobs.size();
    Strings inputs;
    for (const LinkInput& input : llvm::make_filter_range(link.inputs, isRelocatable))
        inputs.push_back(objcopy ? devicePartOf(input, context, *objcopy) : input.path);
    Result<Steps> steps = deviceLinkSteps(context, arguments, inputs, object);
    if (steps) {
        context.addJobs(std::move(*steps));
        return true;
    }
    context.jobs.resize(jobCount);
    context.report(steps.error());
    return false;
}

void checkForShell(TargetContext& context, const Strings& command) {
    for (const std::string& word : llvm::drop_begin(command))
        if (const std::optional<Diagnostic> refusal = refuseForShell(word, {}))
            context.report(*refusal);
}

void addWholeDeviceLink(const LinkCommand& link, const std::string& nvcc, const Arguments& arguments,
                        const std::string& object) {
    TargetContext& context = link.context;
    const Strings paths = link.inputPaths(isRelocatable);
    Strings command{nvcc, "--threads=" + std::to_string(link.archsOf(Model::Cuda).size()), "-o", object};
    llvm::append_range(command, arguments.texts());
    llvm::append_range(command, paths);
    checkForShell(context, command);
    Job& job = context.addOwnJob(Stage::DeviceLink, {}, command, paths, {object}, arguments);
    job.triple = deviceTriple(Vendor::Nvidia);
    job.searchedFirst = loaderPathForWholeRun();
}

/// What follows the inputs in nvcc's own link.
Arguments runtimeOf(const Strings& command, const TargetSettings& target) {
    const Origin origin = workaround("cuda-runtime", msg("the CUDA runtime, as nvcc links it"));
    Arguments arguments;
    for (auto word = llvm::find(command, inputsPlaceholder) + 1; word < command.end() && *word != "-o"; ++word) {
        if (word->starts_with("-l") || word->starts_with("-L"))
            arguments.add({*word}, origin);
        if (word->starts_with("-L") && target.cudaRuntime.value == CudaRuntime::Shared &&
            isFile(joinPath(word->substr(2), "libcudart.so")))
            arguments.add({"-Xlinker", "-rpath", "-Xlinker", realPath(word->substr(2))},
                          workaround("runtime-rpath", msg("the program must find %1 when it starts", "libcudart.so")));
    }
    return arguments;
}

Arguments hostLinkArguments(const TargetContext& context) {
    Arguments arguments = context.baseArguments();
    const bool isShared = context.settings.cudaRuntime.value == CudaRuntime::Shared;
    arguments.add({"-nodlink", isShared ? "-cudart=shared" : "-cudart=static"}, fileOrigin());
    return arguments;
}

/// Only nvcc knows how to start Microsoft's linker.
void addWholeHostLink(const LinkCommand& link) {
    const TargetSettings& target = link.context.settings;
    Arguments arguments = hostLinkArguments(link.context);
    if (link.kind == LinkKind::SharedLibrary)
        arguments.add({"-shared"}, target.type.origin);
    if (target.debug.value)
        arguments.add({"-g"}, target.debug.origin);
    for (const LinkInput& input : link.inputs) {
        if (link.isLinkedWhole(input))
            arguments.add({"-Xlinker=-wholearchive:" + withCommasEscaped(input.path)}, target.type.origin);
        arguments.add({input.path}, input.target.empty() ? input.origin : fileOrigin());
    }
    arguments.add(link.linkage.libraries);
    arguments.add(link.linkage.flags);
    arguments.add({"-o", link.output}, fileOrigin());
    const Strings command = link.context.expander.commandFor(arguments);
    checkForShell(link.context, command);
    link.context.addOwnJob(Stage::Link, {}, command, link.inputPaths([](const LinkInput&) { return true; }),
                           {link.output}, arguments);
}

} // namespace

void addNvccDeviceLink(LinkCommand& link) {
    TargetContext& context = link.context;
    const auto nvcc = context.toolkitProgram("nvcc");
    if (!nvcc) {
        Diagnostic error = makeError(
            "needs-nvcc",
            msg("relocatable CUDA code from the classic driver can be linked only by nvcc, which was not found"));
        error.fix = msg("Install nvcc, or compile the code with driver = \"new\".");
        context.report(error);
        return;
    }
    const Arguments arguments = deviceLinkArguments(link);
    const std::string object = joinPath(context.workFolder, "device-link.o");
    if (!context.usesNvcc() || context.isPlain || !addSplitDeviceLink(link, arguments, object))
        addWholeDeviceLink(link, *nvcc, arguments, object);
    if (!context.usesNvcc() && link.kind != LinkKind::Partial)
        link.runtime.add({"-lcudadevrt"}, workaround("cuda-runtime", msg("a kernel launch from device code needs it")));
    // It refers to symbols of the archives, so it comes before them.
    link.inputs.insert(link.inputs.begin(), {object, {}, LinkInput::Kind::Object, {}, context.settings.name});
}

void addNvccHostLink(LinkCommand& link) {
    TargetContext& context = link.context;
    const TargetSettings& target = context.settings;
    if (context.targetsWindows())
        return addWholeHostLink(link);
    Arguments question = hostLinkArguments(context);
    question.add({inputsPlaceholder, "-o", "FATLINE_OUTPUT"}, fileOrigin());
    const Result<Expansion> expansion = context.expander.expand(question);
    if (!expansion || expansion->commands.empty() || !llvm::is_contained(expansion->commands.back(), inputsPlaceholder))
        return context.report(expansion ? makeError("driver-error", msg("nvcc does not say how it would link"))
                                        : expansion.error());
    Strings command{expansion->commands.back().front()};
    if (link.kind == LinkKind::Partial)
        link.runtime.add({"-nostdlib"}, fileOrigin());
    else if (target.type.value != TargetType::Device)
        link.runtime.add(runtimeOf(expansion->commands.back(), target));
    const Arguments arguments = link.arguments({});
    llvm::append_range(command, arguments.texts());
    // The script of an MPI reads variables unseen.
    if (isWrapper(command.front()))
        if (const Result<Unwrapped> inner = unwrap(command, context.expander.temporaryFolder, context.expander.asker()))
            command = inner->command;
    context.addOwnJob(Stage::Link, {}, command, link.inputPaths([](const LinkInput&) { return true; }), {link.output},
                      arguments);
}

} // namespace fatline
