#include "core/build/tool_run.h"

#include "core/build/observe/dependency_file.h"
#include "core/driver/clang/driver_script.h"
#include "core/process/environment.h"
#include "core/process/file_stamp.h"
#include "core/process/machine_limits.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

Status start(const Job& job, const std::string& folder, std::stop_token stop, ToolRun& run) {
    if (Status removed = removeOutputs(job, folder); !removed)
        return removed;
    if (hasNothingToDo(job, folder)) {
        run.process.observation.isComplete = true;
        return writeFileAtomically(joinPath(folder, job.outputs.front()), "");
    }
    const Result<TemporaryFolder> temporary = TemporaryFolder::create();
    if (!temporary)
        return temporary.error();
    // clang takes its folder from PWD, where that names the same one by another path. GNU ld would translate its
    // messages.
    Command command{job.command, folder, compilerTuning(/*isLlvm=*/job.variables.empty())};
    command.environment.insert({{"TMPDIR", temporary->path()}, {"PWD", folder}, {"LANGUAGE", "C"}});
    addEnvironment(job, command);
    if (job.steadiesSource)
        command.environment[steadyFileVariable] = digestOf(joinPath(folder, job.source)).substr(0, 16) + job.source;
    Result<ProcessResult> process = runProcess(command, {.stop = stop, .isObserved = true});
    if (!process)
        return process.error();
    run.process = std::move(*process);
    return {};
}

Status collect(const Job& job, const std::string& folder, ToolRun& run) {
    if (job.onlyChecks)
        return writeFileAtomically(joinPath(folder, job.outputs.front()), "");
    if (!job.scriptBundle.empty()) {
        const Result<std::string> script = driverScript(job, std::exchange(run.process.output, {}));
        return script ? writeFileAtomically(joinPath(folder, job.outputs.front()), *script) : script.error();
    }
    for (const std::string& output : job.outputs)
        if (!isFile(joinPath(folder, output)))
            return makeError("output-missing",
                             msg("%1 ended without an error, but did not write '%2'", job.tool, output));
    if (job.dependencyFile.empty() || job.runsWhole)
        return {};
    const Result<std::string> rule = readFile(joinPath(folder, job.dependencyFile));
    // clang does not notice when a full disk cuts this file short.
    if (!rule || !rule->ends_with('\n') || rule->ends_with("\\\n") || rule->ends_with("\\\r\n"))
        return makeError("output-missing",
                         msg("%1 ended without an error, but did not write '%2'", job.tool, job.dependencyFile));
    run.dependencies = parseDependencyFile(*rule);
    return {};
}

} // namespace

bool hasNothingToDo(const Job& job, const std::string& folder) {
    if (!job.skipsEmptyInput)
        return false;
    const FileStamp input = stampOf(joinPath(folder, job.inputs.front()));
    return input.exists() && input.size == 0;
}

void addEnvironment(const Job& job, Command& command) {
    for (const llvm::StringRef variable : job.variables)
        command.environment[variable.split('=').first.str()] = variable.split('=').second;
    for (const llvm::StringRef variable : job.searchedFirst) {
        const std::string name = variable.split('=').first.str();
        const std::string inherited = environmentVariable(name.c_str());
        command.environment[name] = variable.split('=').second.str() + (inherited.empty() ? "" : ":" + inherited);
    }
}

Status removeOutputs(const Job& job, const std::string& folder) {
    Strings paths = job.outputs;
    if (!job.dependencyFile.empty())
        paths.push_back(job.dependencyFile);
    for (const std::string& path : paths) {
        if (Status made = makeFolders(parentPath(joinPath(folder, path))); !made)
            return made;
        if (Status removed = removeFile(joinPath(folder, path)); !removed)
            return removed;
    }
    return {};
}

ToolRun runTool(const Job& job, const std::string& folder, std::stop_token stop) {
    ToolRun run;
    Status status = start(job, folder, stop, run);
    if (status && run.process.succeeded())
        status = collect(job, folder, run);
    if (!status)
        run.failure = status.error();
    return run;
}

} // namespace fatline
