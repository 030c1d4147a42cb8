#include "core/remedies/crash_report.h"

#include "core/build/tool_run.h"
#include "core/driver/side_compile.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {

Result<DiagnosticNote> writeCrashReport(const Failure& failure, const std::string& folder, std::stop_token stop) {
    Job job = *failure.job;
    if (const std::optional<Job> flattening = withIncludesWrittenOut(job, joinPath(folder, fileName(job.source)))) {
        if (const ToolRun run = runTool(*flattening, failure.folder, stop); !run.succeeded())
            return makeError("tool-failed", msg("%1 failed with exit code %2", job.tool, run.process.exitCode));
        std::erase(job.inputs, job.command.back());
        job = withoutIncludes(std::move(job), fileName(failure.job->source));
    }
    const auto shorten = [&](const std::string& path) {
        for (std::string& word : job.command)
            if (word.ends_with(path))
                word.replace(word.size() - path.size(), path.size(), fileName(path));
    };
    for (const std::string& input : job.inputs) {
        const Result<std::string> bytes = readFile(joinPath(failure.folder, input));
        if (const Status copied =
                bytes ? writeFileAtomically(joinPath(folder, fileName(input)), *bytes) : bytes.error();
            !copied)
            return copied.error();
        shorten(input);
    }
    if (!job.dependencyFile.empty())
        job.outputs.push_back(std::exchange(job.dependencyFile, {}));
    for (std::string& output : job.outputs) {
        shorten(output);
        output = fileName(output);
    }
    if (const Status written = writeFileAtomically(joinPath(folder, "command.sh"),
                                                   "# " + failure.target->toolchainSummary + "\n" +
                                                       shellAssignments(job) + shellLine(job.command) + "\n");
        !written)
        return written.error();
    const ToolRun again = runTool(job, folder, std::move(stop));
    if (const Status written = writeFileAtomically(joinPath(folder, "output.txt"), again.process.output); !written)
        return written.error();
    return DiagnosticNote{
        again.succeeded()
            ? msg("for a bug report, '%1' has the input and the command, but it does not crash there", folder)
            : msg("for a bug report, '%1' has the input and the command, which fails there too; it holds your source code",
                  folder)};
}

} // namespace fatline
