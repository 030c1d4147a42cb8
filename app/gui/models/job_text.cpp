#include "app/gui/models/job_text.h"

#include "app/gui/models/qt_text.h"
#include "core/support/path.h"

#include <set>

namespace fatline::gui {

QString JobText::stage(Stage stage) {
    switch (stage) {
    case Stage::Prelude: return tr("Prelude");
    case Stage::Preprocess: return tr("Preprocess");
    case Stage::Compile: return tr("Compile");
    case Stage::Codegen: return tr("Codegen");
    case Stage::Assemble: return tr("Assemble");
    case Stage::Package: return tr("Package");
    case Stage::DeviceLink: return tr("Device link");
    case Stage::Wrap: return tr("Wrap");
    case Stage::Link: return tr("Link");
    case Stage::Archive: break;
    }
    return tr("Archive");
}

QString JobText::mark(Mark mark) {
    switch (mark) {
    case Mark::UpToDate: return tr("up to date");
    case Mark::Cached: return tr("cached");
    case Mark::Ran: return tr("ran");
    case Mark::WillRun: return tr("will run");
    case Mark::Skipped: return tr("skipped");
    case Mark::Warned: return tr("warnings");
    case Mark::Running: return tr("running");
    case Mark::Failed: return tr("failed");
    case Mark::Unknown: break;
    }
    return {};
}

QString JobText::outlook(const StaleJob& stale) {
    const QString pattern = stale.outlook == Outlook::Runs     ? tr("runs (%1)")
                            : stale.outlook == Outlook::Cached ? tr("from the cache (%1)")
                                                               : tr("runs if its inputs change (%1)");
    return pattern.arg(toQt(stale.reason));
}

QString JobText::side(const Job& job) {
    if (!job.arch.empty())
        return job.arch == "host" ? tr("host plugin") : toQt(job.arch);
    return vendorOf(job) ? tr("host") : tr("all archs");
}

QString JobText::node(const BuildEvent& event) {
    return event.onCluster && event.node.empty() ? "Slurm" : toQt(event.node);
}

QString JobText::work(const Job& job) {
    const QString made = job.outputs.empty() ? QString() : toQt(extension(job.outputs.front()));
    // Several of these stand side by side in a link, one for each input.
    if (job.stage == Stage::Package && job.source.empty() && !job.arch.empty() && job.inputs.size() == 1)
        return (job.parent.empty() ? "← " : "↳ ← ") + toQt(fileName(job.inputs.front())).section('.', 0, 0);
    return (job.parent.empty() ? "" : "↳ ") + toQt(job.tool) +
           (made.size() > 1 && made.size() < 8 && !job.source.empty() ? " → " + made.mid(1) : "");
}

QString JobText::title(const Job& job) {
    return dotted({stage(job.stage), toQt(job.source.empty() ? job.target : fileName(job.source)), side(job)});
}

QString JobText::state(const JobBoard& board, const Job& job) {
    QStringList lines;
    if (const Job& outer = board.outermost(job); &outer != &job)
        lines << tr("Runs inside %1.").arg(toQt(outer.tool));
    if (job.predicted && job.stage == Stage::Prelude)
        lines << tr("Its headers have not been examined yet, so it may turn out shorter.");
    else if (job.predicted)
        lines << tr("Predicted by a dry run on stand-ins, so the real command may differ.");
    if (!job.preludeLimit.empty())
        lines << toQt(job.preludeLimit) + '.';
    const BuildEvent* event = board.lastEvent(job.id);
    if (event && !event->reason.empty())
        lines << (event->status == JobStatus::Skipped ? tr("Skipped: %1") : tr("Why it ran: %1"))
                     .arg(toQt(event->reason));
    if (event && !event->node.empty())
        lines << tr("Ran on the Slurm node %1.").arg(toQt(event->node));
    else if (event && event->onCluster)
        lines << tr("Handed to Slurm.");
    if (event && event->peakMemory > 0)
        lines << tr("%1, %2 at its peak").arg(formatDuration(event->duration), toQt(formatBytes(event->peakMemory)));
    if (const StaleJob* stale = board.staleness(job))
        lines << tr("Next build: %1").arg(outlook(*stale));
    else if (board.staleCount())
        lines << tr("It is up to date.");
    return lines.join('\n');
}

QString JobText::summary(const BuildRun& build, const BuildResult& result) {
    std::map<JobStatus, int> jobs;
    for (const auto& [id, event] : build.events)
        jobs[event.status] += event.parent.empty();
    const auto count = [&](Severity severity) {
        return std::ranges::count(result.diagnostics, severity, &Diagnostic::severity);
    };
    const auto part = [](const QString& pattern, qint64 number) { return number ? pattern.arg(number) : QString(); };
    const QString outcome = result.stopped ? tr("Stopped after %1")
                            : result.ok    ? tr("Built in %1")
                                           : tr("The build failed after %1");
    return dotted({outcome.arg(formatDuration(result.duration)), part(tr("%1 ran"), jobs[JobStatus::Ran]),
                   part(tr("%1 from the cache"), jobs[JobStatus::Cached]),
                   part(tr("%1 up to date"), jobs[JobStatus::UpToDate]), part(tr("errors: %1"), count(Severity::Error)),
                   part(tr("warnings: %1"), count(Severity::Warning))});
}

std::optional<Vendor> vendorOf(const Job& job) {
    if (job.arch.empty())
        return job.stage == Stage::Package || job.stage == Stage::Wrap ? std::nullopt : std::optional(Vendor::Cpu);
    const Result<TargetId> arch = parseTargetId(job.arch);
    return arch ? arch->vendor : Vendor::Cpu;
}

std::string pasteableCommand(const JobBoard& board, const Job& job) {
    const Job& started = board.outermost(job);
    std::set<std::string> folders;
    for (const std::string& output : started.outputs)
        folders.insert(parentPath(started.folder.empty() ? output : joinPath(board.plan().folder, output)));
    folders.erase("");
    const auto& elsewhere = board.lastBuild().workingFolders;
    const auto folder = elsewhere.find(started.id);
    const std::string& own = started.folder.empty() ? board.plan().folder : started.folder;
    std::string line = "(cd " + shellQuoted(folder == elsewhere.end() ? own : folder->second) + " && ";
    if (!folders.empty())
        line += "mkdir -p -- " + shellLine({folders.begin(), folders.end()}) + " && ";
    return line + shellAssignments(started) + shellLine(started.command) + ")";
}

} // namespace fatline::gui
