#include "core/plan/link/classic_link.h"

#include "core/plan/link/device_linker.h"
#include "core/plan/link/input_runs.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using Form = DeviceCode::Form;
using Kind = LinkInput::Kind;

bool holdsHip(const LinkInput& input) {
    return llvm::any_of(
        input.code, [](const DeviceCode& code) { return code.form == Form::ClassicRdc && code.model == Model::Hip; });
}

bool isDeviceLink(const Job& step) {
    return step.stage == Stage::DeviceLink;
}

bool isWrap(const Job& step) {
    return step.stage == Stage::Wrap;
}

std::string scriptPath(const LinkCommand& link) {
    return joinPath(link.context.workFolder, "wrap.s");
}

Arguments hipArguments(const LinkCommand& link, const std::vector<size_t>& archs) {
    Arguments arguments;
    arguments.add({"--hip-link", "-fgpu-rdc", "--no-offload-new-driver", "-no-hip-rt"},
                  byFatline(msg("the inputs hold device code from the classic driver")));
    arguments.add(link.archArgumentsOf(Model::Hip, archs));
    return arguments;
}

/// Asked for several archs at once, the bundler gives plain gfx90a code to only one of those that need it.
Result<Steps> deviceLinkSteps(const LinkCommand& link, size_t arch, const InputRuns& runs) {
    TargetContext& context = link.context;
    // The driver would search the libraries for device code, and its answer would then depend on them.
    Arguments arguments = runs.withFirstsOnly(link.arguments(hipArguments(link, {arch}), runs.standIns()))
                              .where([](const Argument& argument) {
                                  return argument.origin.name != "opt" && argument.origin.name != "library_dirs" &&
                                         !argument.value.starts_with("-l");
                              });
    const SourcedText& opt = context.settings.deviceLinks[arch].opt;
    arguments.add({"-O" + opt.value}, opt.origin);
    arguments.add(passedThrough(offloadLinkerOption(context, Vendor::Amd), deviceLinkerArguments(context, arch, true)));

    return context.makeSteps(arguments, [&](const Expansion& expansion) {
        Result<Steps> steps = link.read(runs.repeated(expansion), runs.standIns());
        if (!steps)
            return steps;
        if (const auto last = llvm::find_if(*steps, isDeviceLink); last != steps->end())
            keepWhatMakes(*steps, std::string(last->outputs.front()));
        for (Job& step : *steps)
            setArch(step, context.settings.archs[arch].value, context.hostTriple);
        link.name(*steps);
        return steps;
    });
}

/// All but the device links, whose outputs get the names that deviceLinkSteps gives them.
Result<Steps> readHostSteps(const LinkCommand& link, const Expansion& expansion, const InputRuns& runs) {
    Result<Steps> steps = link.read(runs.repeated(expansion), runs.standIns());
    if (!steps)
        return steps;
    const auto wrap = llvm::find_if(*steps, isWrap);
    if (wrap == steps->end() || wrap == steps->begin() || wrap->inputs.size() != 1)
        return runsWhole(msg("the way in which this clang embeds device code"));
    llvm::replace(wrap->command, wrap->inputs.front(), scriptPath(link));
    wrap->inputs = {scriptPath(link), std::prev(wrap)->outputs.front()};
    for (Job& step : llvm::make_filter_range(*steps, isDeviceLink))
        step.inputs.clear();
    keepWhatMakes(*steps, link.output);
    link.name(*steps);
    std::erase_if(*steps, isDeviceLink);
    return steps;
}

/// The script names symbols of the real inputs, so the driver is asked for it once they exist.
void addScriptJob(const LinkCommand& link, const std::string& bundle) {
    Arguments arguments = link.context.baseArguments();
    arguments.add(hipArguments(link, {link.archsOf(Model::Hip).front()}));
    const Strings paths = link.inputPaths(holdsHip);
    Strings command{link.context.toolchain.compiler.path, "-###", "-fhip-dump-offload-linker-script",
                    "-Qunused-arguments"};
    llvm::append_range(command, arguments.texts());
    llvm::append_range(command, paths);
    Job& job = link.context.addOwnJob(Stage::Wrap, "script", command, paths, {scriptPath(link)}, arguments);
    job.tool = "clang";
    job.scriptBundle = bundle;
}

/// Without an object among its inputs, the driver starts no device link.
void addEmptyObject(LinkCommand& link) {
    TargetContext& context = link.context;
    const std::string object = joinPath(context.workFolder, "empty.o");
    context.addOwnJob(
        Stage::Package, "empty",
        {context.toolchain.compiler.path, "--target=" + context.hostTriple, "-c", "-x", "c", nullFile, "-o", object},
        {}, {object});
    link.inputs.insert(link.inputs.begin(),
                       {object, {}, Kind::Object, {{Model::Hip, Form::ClassicRdc}}, context.settings.name});
}

} // namespace

void addClassicHipLink(LinkCommand& link) {
    if (llvm::none_of(link.inputs,
                      [](const LinkInput& input) { return input.kind == Kind::Object && holdsHip(input); }))
        addEmptyObject(link);
    const InputRuns runs(link, holdsHip);
    const std::vector<size_t> archs = link.archsOf(Model::Hip);
    Result<Steps> host =
        link.context.makeSteps(runs.withFirstsOnly(link.arguments(hipArguments(link, archs), runs.standIns())),
                               [&](const Expansion& expansion) { return readHostSteps(link, expansion, runs); });
    Steps device;
    for (size_t index = 0; host && index < archs.size(); ++index) {
        if (Result<Steps> steps = deviceLinkSteps(link, archs[index], runs))
            llvm::move(*steps, std::back_inserter(device));
        else
            host = steps.error();
    }
    if (host) {
        link.context.addJobs(std::move(device));
        addScriptJob(link, llvm::find_if(*host, isWrap)->inputs.back());
    }
    link.add(std::move(host), hipArguments(link, archs));
}

} // namespace fatline
