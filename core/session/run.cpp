#include "core/driver/discovery.h"
#include "core/process/environment.h"
#include "core/session/offload_report.h"
#include "core/session/session.h"
#include "core/support/message.h"
#include "core/support/path.h"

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

RunResult run(const Plan& plan, const PlannedTarget& target, const RunRequest& request, const ProcessOptions& options) {
    const std::string program = joinPath(plan.folder, target.output);
    Command command{{program}, joinPath(plan.folder, request.workingFolder), request.environment};
    llvm::append_range(command.arguments, request.arguments);
    // Only the runtime's own account of launches proves offloading: a program without kernels passes every other test.
    const unsigned information = requestedInformation(request);
    command.environment[informationVariable] = std::to_string(information | launchInformation);

    const auto passOn = [&](Stream stream, std::string_view text) {
        if (options.onOutput)
            options.onOutput(stream, text);
    };
    OffloadReport report((information & launchInformation) == 0,
                         [&](std::string_view text) { passOn(Stream::Error, text); });
    ProcessOptions watched = options;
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
    if (!process->stopped)
        result.diagnostics = report.conclude(
            program, [&] { return nativeGpus(discover(options.stop), options.stop); }, process->exitCode != 0);
    if (!process->stopped && !process->signal.empty())
        result.diagnostics.push_back(
            makeError("program-crashed", msg("the program was ended by a signal: %1", process->signal)));
    return result;
}

} // namespace fatline::session
