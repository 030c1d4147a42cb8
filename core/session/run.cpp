#include "core/session/run.h"

#include "core/driver/discovery.h"
#include "core/process/environment.h"
#include "core/session/offload_report.h"
#include "core/session/trust.h"
#include "core/support/byte_queue.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/Program.h>

namespace fatline::session {
namespace {

constexpr const char* informationVariable = "LIBOMPTARGET_INFO";
constexpr unsigned launchInformation = 16;

unsigned requestedInformation(const RunRequest& request) {
    const auto given = request.environment.find(informationVariable);
    unsigned flags = 0;
    std::ignore =
        llvm::StringRef(given != request.environment.end() ? given->second : environmentVariable(informationVariable))
            .getAsInteger(10, flags);
    return flags;
}

} // namespace

bool RunRequest::addVariable(std::string_view assignment) {
    const auto [name, value] = llvm::StringRef(assignment).split('=');
    if (name.empty() || name.size() == assignment.size() || name.contains(' '))
        return false;
    environment[name.str()] = value;
    return true;
}

Result<PlannedTarget> runnableTarget(const Plan& plan, const Selection& selection) {
    std::vector<const PlannedTarget*> programs;
    Strings names;
    for (const PlannedTarget& target : plan.targets) {
        const TargetSettings& settings = target.settings;
        if (settings.type.value == TargetType::Executable && settings.model.value != Model::Standalone &&
            (selection.target.empty() || selection.target == settings.name)) {
            programs.push_back(&target);
            names.push_back(settings.name);
        }
    }
    if (programs.size() == 1)
        return *programs.front();
    if (programs.size() > 1)
        return makeError("ambiguous-target", msg("name the target to run: %1", join(names)));
    return makeError("not-runnable", selection.target.empty()
                                         ? msg("the project has no program to run")
                                         : msg("'%1' is not a program for this computer", selection.target));
}

Command commandToRun(const Plan& plan, const PlannedTarget& target, const RunRequest& request) {
    Command command{request.prefix, joinPath(plan.folder, request.workingFolder), request.environment};
    command.arguments.push_back(joinPath(plan.folder, target.output));
    llvm::append_range(command.arguments, request.arguments);
    return command;
}

RunResult run(const Plan& plan, const PlannedTarget& target, const RunRequest& request, const ProcessOptions& options) {
    const std::string program = joinPath(plan.folder, target.output);
    Command command = commandToRun(plan, target, request);
    // Only the runtime's own account of launches proves offloading: a program without kernels passes every other test.
    const unsigned information = requestedInformation(request);
    // Behind a prefix it may run on other computers, of whose GPUs nothing is known here.
    const bool isJudged = request.prefix.empty();
    if (isJudged)
        command.environment[informationVariable] = std::to_string(information | launchInformation);

    const auto passOn = [&](Stream stream, std::string_view text) {
        if (options.onOutput)
            options.onOutput(stream, text);
    };
    OffloadReport report((information & launchInformation) == 0,
                         [&](std::string_view text) { passOn(Stream::Error, text); });
    ProcessOptions watched = options;
    ByteQueue input;
    if (!request.inputFile.empty()) {
        const Result<std::string> bytes = readFile(joinPath(plan.folder, request.inputFile));
        if (!bytes)
            return {1, false, {bytes.error()}};
        input.push(*bytes);
        input.close();
        watched.input = &input;
    }
    watched.onOutput = [&](Stream stream, std::string_view text) {
        if (stream == Stream::Error)
            report.read(text);
        else
            passOn(stream, text);
    };
    const auto process = runProcess(command, watched);
    if (!process)
        return {1, false, {process.error()}};
    report.finish();

    RunResult result{process->exitCode, process->stopped};
    if (!process->stopped && isJudged)
        result.diagnostics = report.conclude(
            program, [&] { return nativeGpus(discover(options.stop), options.stop); }, process->exitCode != 0);
    if (!process->stopped && !process->signal.empty())
        result.diagnostics.push_back(
            makeError("program-crashed", msg("the program was ended by a signal: %1", process->signal)));
    return result;
}

RunResult runProgram(const ProjectRequest& project, const RunRequest& request,
                     const std::function<void(std::string_view)>& onOutput, const std::stop_token& stop) {
    ProjectRequest saved = asSaved(project, stop);
    saved.examinesHeaders = false;
    const Plan planned = plan(saved, Detail::Commands, stop);
    const Result<PlannedTarget> target = runnableTarget(planned, project.selection);
    if (!target)
        return {1, stop.stop_requested(),
                hasErrors(planned.diagnostics) ? planned.diagnostics : Diagnostics{target.error()}};
    return run(
        planned, *target, request,
        {.stop = stop, .onOutput = [&](Stream, std::string_view text) { onOutput(text); }, .printsAtOnce = true});
}

std::span<const KnownPrefix> knownPrefixes() {
    static constexpr KnownPrefix prefixes[] = {{"mpirun -n 2"},
                                               {"srun --gpus=1"},
                                               {"gdb --args", true},
                                               {"rocgdb --args", true},
                                               {"cuda-gdb --args", true},
                                               {"compute-sanitizer"},
                                               {"rocprof --stats"},
                                               {"rocprofv3 --kernel-trace --stats --"},
                                               {"ncu"},
                                               {"nsys profile --stats=true"}};
    return prefixes;
}

Strings installedPrefixes(const std::stop_token& /*stop*/) {
    Strings lines;
    for (const KnownPrefix& prefix : knownPrefixes())
        if (llvm::sys::findProgramByName(split(prefix.line, ' ').front()))
            lines.emplace_back(prefix.line);
    return lines;
}

bool needsTerminal(const Strings& prefix) {
    return llvm::any_of(knownPrefixes(), [&](const KnownPrefix& known) {
        return known.needsTerminal &&
               llvm::is_contained(llvm::map_range(prefix, fileName), split(known.line, ' ').front());
    });
}

} // namespace fatline::session
