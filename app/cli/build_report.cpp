#include "app/cli/build_report.h"

#include "app/cli/terminal.h"
#include "core/process/interrupts.h"
#include "core/session/session.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Process.h>

namespace fatline::cli {
namespace {

void printEvent(const BuildEvent& event) {
    if (event.status == JobStatus::Running || event.status == JobStatus::UpToDate)
        return;
    printJson(JsonObject{{"event", "job"},
                         {"id", jsonText(event.id)},
                         {"target", jsonText(event.target)},
                         {"stage", jsonText(name(event.stage))},
                         {"source", jsonTextOrNull(event.source)},
                         {"arch", jsonTextOrNull(event.arch)},
                         {"parent", jsonTextOrNull(event.parent)},
                         {"status", jsonText(name(event.status))},
                         {"reason", jsonText(event.reason)},
                         {"start_ms", event.start.count()},
                         {"duration_ms", event.duration.count()},
                         {"peak_bytes", event.peakMemory ? Json(event.peakMemory) : Json(nullptr)},
                         {"node", jsonTextOrNull(event.node)},
                         {"output", jsonTextOrNull(event.output)}});
}

void printFinished(const BuildResult& result) {
    JsonObject outputs;
    for (const auto& [target, path] : result.outputs)
        outputs[target] = jsonText(path);
    printJson(JsonObject{{"event", "finished"},
                         {"ok", result.ok},
                         {"stopped", result.stopped},
                         {"outputs", std::move(outputs)},
                         {"duration_ms", result.duration.count()},
                         {"diagnostics", toJson(result.diagnostics)}});
}

/// One line that is rewritten on a terminal; elsewhere a line for each job that ran.
class Progress {
public:
    explicit Progress(const ReportOptions& options)
        : m_options(options),
          m_rewritesLine(!options.verbose && outputIsTerminal() && llvm::sys::Process::StandardErrIsDisplayed() &&
                         llvm::sys::Process::StandardOutHasColors()) {}

    void setPlan(const Plan& plan) { m_graph = plan.graph; }

    void showConfiguring(std::string_view text) {
        if (m_options.verbose)
            write(text);
        else if (!std::exchange(m_hasConfigured, true))
            write(msg("Configuring with CMake…") + "\n");
    }

    void show(const BuildEvent& event) {
        if (!event.parent.empty())
            return;
        ++m_counts[event.status];
        const std::string subject = event.source.empty() ? event.target : event.source;
        const std::string count =
            event.totalJobs ? llvm::formatv("[{0}/{1}] ", event.finishedJobs, event.totalJobs).str() : "";
        const std::string line = llvm::formatv("{0}{1} {2}{3}", count, name(event.stage), subject,
                                               event.arch.empty() ? "" : " " + event.arch);
        const std::string place = event.node.empty() ? "" : " @" + event.node;
        const bool hasRun = event.status == JobStatus::Ran || event.status == JobStatus::Failed;
        if (m_rewritesLine) {
            // Wrapping is off meanwhile, or a long line could not be taken back.
            if (event.status == JobStatus::Running)
                write("\r\033[K\033[?7l" + line + "\033[?7h");
        } else if (m_options.verbose && (hasRun || event.status == JobStatus::Cached || !event.output.empty())) {
            write(styled(Style::Bold, line + place) + " (" + std::string(name(event.status)) +
                  (event.reason.empty() ? "" : ": " + event.reason) + ")\n");
            if (const Job* job = m_graph.find(event.id); job && hasRun)
                write(styled(Style::Dim, shellLine(job->command)) + "\n");
            write(event.output);
        } else if (hasRun) {
            write(line + place + "\n");
        }
    }

    void finish(const BuildResult& result) {
        if (m_rewritesLine)
            write("\r\033[K");
        printDiagnostics(result.diagnostics);
        const std::string seconds = llvm::formatv("{0:F1}", static_cast<double>(result.duration.count()) / 1000);
        const size_t ran = m_counts[JobStatus::Ran];
        const size_t cached = m_counts[JobStatus::Cached];
        if (result.stopped) {
            printError(msg("Build stopped.") + "\n");
        } else if (!result.ok) {
            const bool hasMoreToShow = m_counts[JobStatus::Failed] > 0 && !m_options.verbose;
            printError(
                styled(Style::Red, hasMoreToShow
                                       ? msg("Build failed. With -v it shows the commands and the tools' own text.")
                                       : msg("Build failed.")) +
                (result.settingsAreWrong ? "" : " " + msg("'fatline fix' tries remedies.")) + "\n");
        } else if (m_options.listsOutputs) {
            write(styled(Style::Green, ran + cached == 0 ? msg("Up to date.")
                                                         : msg("Built in %1 s. Jobs: %2 run, %3 from the cache.",
                                                               seconds, ran, cached)) +
                  "\n");
            for (const auto& [target, path] : result.outputs)
                write("  " + path + "\n");
        }
    }

private:
    void write(std::string_view text) const {
        (m_options.usesStandardError ? printError : print)(text);
        std::fflush(stdout);
    }

    const ReportOptions& m_options;
    bool m_rewritesLine;
    bool m_hasConfigured = false;
    JobGraph m_graph;
    std::map<JobStatus, size_t> m_counts;
};

} // namespace

BuildResult buildAndReport(const CommonOptions& common, const ReportOptions& options) {
    const std::stop_token stop = stopOnInterrupt();
    Progress progress(options);
    session::BuildObserver observer;
    observer.onEvent = common.json ? BuildListener(printEvent) : std::bind_front(&Progress::show, &progress);
    if (!common.json)
        observer.onOutput = std::bind_front(&Progress::showConfiguring, &progress);
    if (options.verbose)
        observer.onPlan = std::bind_front(&Progress::setPlan, &progress);
    const auto onWait = [] { printError(msg("Waiting for another build of this project to end.") + "\n"); };

    BuildResult result = session::build({.folder = absolutePath("."), .selection = common.selection},
                                        {.jobs = common.jobs,
                                         .keepGoing = options.keepGoing,
                                         .verifies = options.verifies,
                                         .onWait = onWait,
                                         .runOn = options.runOn},
                                        observer, stop);
    if (common.json)
        printFinished(result);
    else
        progress.finish(result);
    return result;
}

int exitStatus(const BuildResult& result) {
    if (result.ok)
        return Success;
    return result.stopped ? Interrupted : result.settingsAreWrong ? WrongUse : Failure;
}

} // namespace fatline::cli
