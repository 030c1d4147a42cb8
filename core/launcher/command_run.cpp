#include "core/launcher/command_run.h"

#include "core/build/builder.h"
#include "core/build/capacity.h"
#include "core/build/job_diagnostics.h"
#include "core/build/record/build_record.h"
#include "core/checks/host_against_device.h"
#include "core/launcher/compile_findings.h"
#include "core/launcher/compiler_text.h"
#include "core/launcher/delivery.h"
#include "core/launcher/launch_record.h"
#include "core/launcher/link_findings.h"
#include "core/launcher/shared_preludes.h"
#include "core/process/machine_limits.h"
#include "core/shortcuts/parts/parts.h"
#include "core/shortcuts/split.h"
#include "core/store/result_cache.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using std::chrono::milliseconds;

/// The bytes that preludes may take beside the cache. Where a few would not fit, each command would build its own.
uint64_t roomForPreludes(const LaunchOptions& options) {
    const Result<uint64_t> limit = cacheLimit();
    const uint64_t room = limit && !options.withoutPrelude ? *limit / 5 : 0;
    return room < (uint64_t{100} << 20) ? 0 : room;
}

void softenErrors(Diagnostics& diagnostics) {
    for (Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity == Severity::Error)
            diagnostic.severity = Severity::Warning;
}

class Launch {
public:
    Launch(const UserCommand& command, CommandPlan plan, const LaunchOptions& options, const RunPlace& place,
           std::stop_token stop)
        : m_command(command), m_plan(std::move(plan)), m_options(options), m_stop(std::move(stop)), m_place(place),
          m_guest{.stateFolder = place.workFolder,
                  .clockFile = absolutePath(m_plan.target.output) + ".clock",
                  .slotFolder = joinPath(launcherFolder(), "locks/" + digestOf(m_outer.folder)),
                  .trustsExitStatus = !options.strict,
                  .outerJobs = m_outer.jobs,
                  .mayUseSlurm = place.mayUseSlurm} {
        m_entry.label.started = std::chrono::system_clock::now();
        m_entry.result.ok = true;
    }

    Result<LaunchResult> run() {
        if (!m_plan.jobs.empty())
            if (const Status compiled = compile(); !compiled && !fallBackOnWhole())
                return compiled.error();
        if (m_plan.last)
            runLast();
        m_result.stopped = m_entry.result.stopped;
        if (!m_options.withoutRecord)
            record();
        return std::move(m_result);
    }

private:
    /// The driver's own messages name the user's files.
    bool fallBackOnWhole() {
        if (!m_plan.whole)
            return false;
        m_plan.last = m_plan.whole;
        m_entry = {.label = m_entry.label, .result = {.ok = true}};
        m_result = {};
        return true;
    }

    unsigned slots() const {
        const unsigned cores = machineLimits().cores;
        return m_options.jobs ? m_options.jobs : m_outer.jobs ? std::min(m_outer.jobs, cores) : cores;
    }

    milliseconds elapsed() const {
        return std::chrono::duration_cast<milliseconds>(std::chrono::system_clock::now() - m_entry.label.started);
    }

    /// Without --strict no check fails a command, and with it one that could not be made does.
    Diagnostics weighed(Diagnostics findings) const {
        if (!m_options.strict)
            softenErrors(findings);
        for (Diagnostic& finding : findings)
            if (m_options.strict && finding.code == "check-not-made")
                finding.severity = Severity::Error;
        return findings;
    }

    void checkResults() {
        Diagnostics& findings = m_result.findings = weighed(checkCompiles(m_command, m_plan));
        if (m_options.verifies && m_place.hasNoPlainForm)
            findings.push_back(checkNotMade(
                msg("'%1' could not be compared with the plain driver's result", m_plan.jobs.front().source),
                {{msg("one driver command cannot give each side its own settings")}}));
        else if (m_options.verifies)
            for (Diagnostic& finding :
                 verifyCompiles(m_command, m_plan, m_guest.stateFolder, m_options.isIncremental, m_stop))
                findings.push_back(finding.severity == Severity::Error ? finding : weighed({finding}).front());
        m_entry.result.stopped = m_stop.stop_requested();
        if (!hasErrors(findings) && !m_entry.result.stopped)
            return;
        m_entry.result.ok = false;
        m_result.exitCode = 1;
        for (const WantedFile& file : m_plan.files) {
            std::ignore = removeFile(file.made);
            std::ignore = removeFile(file.path);
        }
    }

    Status compile() {
        const std::string folder = absolutePath(".");
        Diagnostics notes;
        std::vector<Job> jobs =
            withParts(withSplitCompiles(m_plan.jobs), [this](const Job&) { return m_options.isIncremental; }, notes);
        if (mayUsePreludes(m_command, m_options) && !m_plan.whole)
            jobs = withSharedPreludes(std::move(jobs), m_command, folder, m_stop);
        Plan plan{folder, {m_plan.target}, JobGraph(jobs)};
        plan.graph.assertIsRunnable();
        // The engine is to make no claim on the user's file, and to say nothing of it.
        plan.targets.front().output.clear();
        m_entry.jobs = std::move(jobs);
        m_entry.result = buildPlan(plan,
                                   {.jobs = slots(),
                                    .keepGoing = m_plan.files.size() > 1,
                                    .guest = m_guest,
                                    .runOn = m_place.supervision.runOn},
                                   std::bind_front(&Launch::note, this), m_stop);
        if (m_entry.result.ok)
            checkResults();
        if (m_entry.result.stopped)
            return {};
        // Only the driver knows how to report a crash; and trouble of Fatline's own must not fail the build.
        if (!m_entry.result.ok && (m_place.hasNoPlainForm || m_place.mayUseSlurm))
            m_result.exitCode = std::max(m_result.exitCode, 1);
        else if (!m_entry.result.ok && !m_hasFailedInTool && !hasErrors(m_result.findings))
            return passedThrough(m_entry.result.diagnostics.empty() ? "" : m_entry.result.diagnostics.front().message);
        if (Status delivered = deliver(m_plan, plan, m_guest.stateFolder); !delivered)
            return delivered;

        Diagnostics& diagnostics = m_entry.result.diagnostics;
        // A command has no state that could go stale, so a tool that is not observed costs it only the cache.
        std::erase_if(diagnostics, [](const Diagnostic& each) { return each.code == "not-observed"; });
        if (m_entry.result.ok)
            softenErrors(diagnostics);
        llvm::copy_if(diagnostics, std::back_inserter(notes),
                      [](const Diagnostic& each) { return each.code == "not-in-parts"; });
        std::erase_if(diagnostics, [](const Diagnostic& each) { return each.code == "not-in-parts"; });
        llvm::append_range(m_result.findings, notes);
        explainForCommandLine(diagnostics, plan);
        for (const Diagnostic& warning : m_plan.driverWarnings)
            m_options.onOutput(Stream::Error, warning.toolText + "\n");
        m_options.onOutput(Stream::Error, mergedText(diagnostics, m_entry.events));
        llvm::append_range(diagnostics, m_plan.driverWarnings);
        for (Diagnostic finding : m_result.findings) {
            finding.target = m_plan.target.settings.name;
            finding.jobs = {m_plan.jobs.back().id};
            diagnostics.push_back(std::move(finding));
        }
        if (m_hasAddedPrelude)
            trimSharedPreludes(roomForPreludes(m_options));
        return {};
    }

    void report(BuildEvent event) const {
        const auto job = std::ranges::find(m_entry.jobs, event.id, &Job::id);
        if (m_place.supervision.progressFile.empty() || job == m_entry.jobs.end())
            return;
        RecordEntry entry{.label = m_entry.label,
                          .targets = {{.output = m_plan.target.output}},
                          .jobs = {*job},
                          .result = {.diagnostics = std::move(event.diagnostics)}};
        entry.events = {std::move(event)};
        reportProgress(m_place.supervision.progressFile, entryText(std::move(entry), m_plan.files, m_outer));
    }

    void note(BuildEvent event) {
        if (event.status == JobStatus::Running)
            return report(std::move(event));
        const bool hasRun = event.status == JobStatus::Ran || event.status == JobStatus::Failed;
        m_result.jobsRun += hasRun;
        m_result.jobsFromCache += event.status == JobStatus::Cached;
        m_hasAddedPrelude |= event.stage == Stage::Prelude && (hasRun || event.status == JobStatus::Cached);
        if (event.status == JobStatus::Failed && m_result.exitCode == 0) {
            m_result.exitCode = std::max(event.exitCode, 1);
            m_hasFailedInTool = !event.source.empty() && llvm::none_of(event.diagnostics, [](const Diagnostic& each) {
                return llvm::is_contained(
                    {"tool-crashed", "tool-killed", "cannot-start", "cannot-write", "output-missing"}, each.code);
            });
        }
        // The engine remembers no earlier run of this command, so its reason would always be the same.
        if (hasRun || event.status == JobStatus::Cached)
            event.reason = hasRun ? msg("its result was not in the cache") : "";
        report(event);
        m_entry.events.push_back(std::move(event));
    }

    void runLast() {
        Job& job = *m_plan.last;
        if (job.source.empty())
            job.inputs = linkInputsOf(m_command, job);
        m_plan.target.outputJob = job.id;
        m_entry.jobs.push_back(job);
        BuildEvent& event = m_entry.events.emplace_back(BuildEvent{.id = job.id, .status = JobStatus::Skipped});
        if (!m_entry.result.ok)
            return;

        const ToolRun run = runStreaming(job, event);
        m_entry.result.stopped = run.process.stopped;
        m_result.exitCode = run.failure ? 1 : run.process.exitCode;
        ++m_result.jobsRun;
        const Diagnostics findings = run.failure ? Diagnostics{*run.failure}
                                     : run.succeeded() && job.stage == Stage::Link
                                         ? weighed(checkLink(m_command, m_plan, run.process.observation))
                                         : Diagnostics();
        llvm::append_range(m_result.findings, findings);
        if (hasErrors(m_result.findings))
            m_result.exitCode = 1;
        m_entry.result.ok = m_result.exitCode == 0 && !run.process.stopped;
        event.status = m_entry.result.ok     ? JobStatus::Ran
                       : run.process.stopped ? JobStatus::Cancelled
                                             : JobStatus::Failed;
        // Left in place, it would pass for up to date in the next build.
        if (hasErrors(m_result.findings) || run.process.stopped)
            std::ignore = removeFile(m_plan.target.output);
        if (!run.process.stopped)
            event.diagnostics = diagnoseLast(job, {run.process}, findings);
        report(event);
    }

    ToolRun runStreaming(const Job& job, BuildEvent& event) const {
        Capacity capacity(slots(), machineLimits().memory, m_guest.slotFolder);
        // Behind GCC's name there may be a farm, which the user's -j is meant for.
        std::optional<Capacity::Lease> lease;
        if (job.stage != Stage::Compile || m_place.mayUseSlurm)
            lease.emplace(capacity, Demand{}, m_stop);
        event.start = elapsed();
        report({.id = job.id, .start = event.start});
        const auto onOutput = [&](Stream stream, std::string_view text) {
            m_options.onOutput(stream, text);
            if (stream == Stream::Error)
                event.output += text;
        };
        Command command{job.command};
        addEnvironment(job, command);
        // GCC no longer sees the terminal. One that is called cc may be another vendor's.
        if (m_options.wantsColours && job.stage == Stage::Compile &&
            firstAmong(split(fileName(m_command.words.front()), '-'), "gcc g++"))
            command.arguments.insert(command.arguments.begin() + 1, "-fdiagnostics-color=always");
        Result<ProcessResult> process =
            runProcess(command, {.stop = m_stop, .onOutput = onOutput, .isObserved = job.stage == Stage::Link});
        if (!process)
            return {.failure = process.error()};
        process->output = event.output;
        event.duration = process->duration;
        event.peakMemory = process->peakMemory;
        return {std::move(*process)};
    }

    Diagnostics diagnoseLast(const Job& job, const ToolRun& run, const Diagnostics& findings) {
        const Plan plan{absolutePath("."), {m_plan.target}, JobGraph({job})};
        Diagnostics diagnostics = diagnoseRun(job, run, plan.graph);
        explainForCommandLine(diagnostics, plan);
        std::set<std::string> given;
        for (const Diagnostic& diagnostic : diagnostics)
            if (const std::string advice = adviceText(diagnostic); given.insert(advice).second)
                m_options.onOutput(Stream::Error, advice);
        for (const Diagnostic& finding : findings)
            diagnostics.push_back(labelled(finding, job));
        llvm::append_range(m_entry.result.diagnostics, diagnostics);
        return diagnostics;
    }

    void record() {
        m_entry.result.duration = elapsed();
        m_entry.targets = {m_plan.target};
        recordLaunch(entryText(std::move(m_entry), m_plan.files, m_outer), recordPathOf(m_outer, m_options.recordPath));
    }

    const UserCommand& m_command;
    CommandPlan m_plan;
    const LaunchOptions& m_options;
    std::stop_token m_stop;
    const RunPlace& m_place;
    const OuterBuild& m_outer = m_place.outer;
    const GuestOptions m_guest;

    RecordEntry m_entry;
    LaunchResult m_result;
    bool m_hasFailedInTool = false;
    bool m_hasAddedPrelude = false;
};

} // namespace

bool mayUsePreludes(const UserCommand& command, const LaunchOptions& options) {
    return command.compiler == UserCommand::Kind::Clang && roomForPreludes(options) > 0;
}

Result<LaunchResult> runCommandPlan(const UserCommand& command, CommandPlan plan, const LaunchOptions& options,
                                    const RunPlace& place, std::stop_token stop) {
    return Launch(command, std::move(plan), options, place, std::move(stop)).run();
}

} // namespace fatline
