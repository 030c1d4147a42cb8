#include "core/checks/found_inputs.h"
#include "core/driver/clang/driver_script.h"
#include "core/driver/clang/frontend_command.h"
#include "core/driver/clang/wrapper_steps.h"
#include "core/driver/device_code.h"
#include "core/launcher/compilers.h"
#include "core/launcher/link_findings.h"
#include "core/shortcuts/wrapper_split.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using Form = DeviceCode::Form;

/// The driver writes the file that embeds the images only when it really runs, but prints it if it is asked to. It
/// names them without their folder, which differs each time.
std::optional<Steps> classicSteps(const UserCommand& command, const StepContext& context, const WorkFolders& folders,
                                  std::stop_token stop) {
    Strings words = command.words;
    words.insert(words.begin() + 1, {"-###", "-fhip-dump-offload-linker-script"});
    const Result<Answer> answer = askNow(std::move(stop))({words, command.folder, {{"TMPDIR", folders.temporaries}}});
    Result<Steps> steps = answer ? readSteps(parseExpansion(answer->output).commands, context) : answer.error();
    if (!steps)
        return std::nullopt;
    const auto wrap = std::ranges::find(*steps, Stage::Wrap, &Job::stage);
    if (wrap == steps->end() || wrap == steps->begin() || wrap->inputs.size() != 1)
        return std::nullopt;
    const std::string script = joinPath(folders.jobs, "wrap.s");
    llvm::replace(wrap->command, wrap->inputs.front(), script);
    wrap->command.insert(wrap->command.begin() + (wrap->command[1] == "-cc1as" ? 2 : 1), "-I" + folders.jobs + "/");
    wrap->inputs = {script, std::prev(wrap)->outputs.front()};
    nameSteps(*steps, folders.temporaries, folders.jobs);
    const Result<std::string> text = driverScript({.scriptBundle = fileName(wrap->inputs.back())}, answer->output);
    return text && writeFileAtomically(script, *text) ? std::optional(std::move(*steps)) : std::nullopt;
}

/// The wrapper gets each object's images alone, so that a change to host code does not reach it.
std::optional<Steps> wrapperSteps(const UserCommand& command, const Strings& wrapper, const StepContext& context,
                                  const Strings& files, const WorkFolders& folders, std::stop_token stop) {
    const std::string folder = absolutePath(".");
    const Result<Compiler> compiler = identifyCompiler(joinPath(parentPath(wrapper.front()), "clang"), stop);
    const std::optional<std::string> objcopy = compiler ? compiler->tool("llvm-objcopy") : std::nullopt;
    if (!objcopy || command.has("-r"))
        return std::nullopt;
    Steps all;
    LinkInputs inputs;
    for (const std::string& file : files) {
        Diagnostics unread;
        LinkInput& input = inputs.emplace_back(readLinkInput({file}, folder, unread));
        const auto isForCpu = [](const TargetId& arch) { return arch.vendor == Vendor::Cpu; };
        if (!unread.empty() || llvm::any_of(archsOf({input}), isForCpu) || input.holds(Form::ClassicRdc))
            return std::nullopt;
        if (input.kind != LinkInput::Kind::Object)
            continue;
        input.embeddedImages.emplace();
        if (!input.holds(Form::NewRdc))
            continue;
        const std::string name = "images/" + std::to_string(inputs.size()) + "/" + safeFileName(fileName(file));
        const std::string images = input.embeddedImages->emplace_back(joinPath(folders.jobs, name));
        all.push_back({.id = stepId(Stage::Package, name, {}),
                       .stage = Stage::Package,
                       .tool = "llvm-objcopy",
                       .command = {*objcopy, "--dump-section=.llvm.offloading=" + images, file, nullFile},
                       .inputs = {file},
                       .outputs = {images}});
    }
    const Toolchain toolchain{*compiler};
    DriverAnswers answers;
    const Expander expander(toolchain, context.hostTriple, answers, folder, stop);
    Result<Steps> steps = readSteps({wrapper}, context);
    if (steps && !command.foreseenImages.empty() && !files.empty()) {
        steps->front().id = stepId(Stage::Link, {}, {});
        addWrapperSteps(*steps, {{files.front(), command.foreseenImages}}, expander, folders.jobs);
        return std::move(*steps);
    }
    if (all.empty() || !steps || !splitWrapperLink(*steps, inputs, expander, folders.jobs))
        return std::nullopt;
    llvm::append_range(all, *steps);
    return all;
}

} // namespace

void splitDeviceLink(const UserCommand& command, const Expansion& expansion, const WorkFolders& folders,
                     CommandPlan& plan, std::stop_token stop) {
    const auto hasSideEffect = [](const Strings& step) {
        return llvm::any_of(step, writesOtherFile) || firstAmong(step, "-v --verbose --wrapper-verbose");
    };
    const Strings& last = expansion.commands.back();
    const bool isWrapped = fileName(last.front()) == "clang-linker-wrapper";
    if (llvm::any_of(expansion.commands, isFrontEnd) || (expansion.commands.size() == 1) != isWrapped ||
        llvm::any_of(llvm::drop_end(expansion.commands, isWrapped ? 0 : 1), hasSideEffect))
        return;
    StepContext context{.temporaryFolder = folders.temporaries, .output = plan.last->outputs.front(), .isLink = true};
    for (const std::string& name : command.archs())
        if (const Result<TargetId> arch = parseTargetId(name))
            context.archs.push_back(*arch);
    for (llvm::StringRef word : last)
        if (word.consume_front("--host-triple="))
            context.hostTriple = word;
    const Strings files = linkInputsOf(command, *plan.last);
    for (const std::string& file : files)
        context.inputs[file] = file;
    std::optional<Steps> steps = isWrapped ? wrapperSteps(command, last, context, files, folders, stop)
                                           : classicSteps(command, context, folders, stop);
    if (!steps)
        return;
    plan.whole = std::exchange(plan.last, std::move(steps->back()));
    plan.last->id = plan.whole->id;
    steps->pop_back();
    plan.jobs = std::move(*steps);
    plan.driverWarnings = expansion.diagnostics;
}

} // namespace fatline
