#include "core/build/job_runner.h"

#include "core/build/job_diagnostics.h"
#include "core/shortcuts/prelude/prelude.h"
#include "core/shortcuts/split.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include "core/shortcuts/steady_order.h"
#include "core/support/digest.h"
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>

namespace fatline {
namespace {

/// Where the last good output waits while a new one is made: on the same file system, and found again after a crash.
std::string asidePath(const std::string& output) {
    return joinPath(parentPath(output), ".jobs/.previous/" + fileName(output));
}

auto visibleOutputs(const Job& job) {
    return llvm::make_filter_range(job.outputs, [](const std::string& output) { return !isIntermediate(output); });
}

/// The settings that the check reads can change while the job stays up to date. Empty if there is no check.
std::string checkQuestion(const Job& job, const Plan& plan) {
    Strings words;
    for (const PlannedTarget& target : plan.targets)
        if (target.outputJob == job.id) {
            words.emplace_back(name(target.settings.type.value));
            for (const auto& arch : target.settings.archs)
                words.push_back(toString(arch.value));
        }
    return join(words);
}

void noteIfUnobserved(const Job& job, const std::vector<Facts>& discovered, Diagnostics& diagnostics) {
    if (const Fact* tool = findFact(discovered, Fact::Kind::Unobserved)) {
        Diagnostic note =
            makeNote("not-observed", runsOnWindows ? msg("on Windows, Fatline cannot see which files a tool reads")
                                                   : msg("Fatline could not see which files '%1' reads", tool->name));
        note.explanation = msg(
            "Its results stay out of the cache, and a link runs in every build. A compile runs again only when a file changes that its command or its dependency file names.");
        note.fix = msg(
            "Run 'fatline clean' after adding a header that hides another. On Linux, use tools that are linked dynamically.");
        note.stage = runsOnWindows ? "" : name(job.stage);
        diagnostics.push_back(std::move(note));
    }
}

ToolRun printedRun(const std::string& printed) {
    return {.process = {.output = printed}};
}

} // namespace

JobRunner::JobRunner(const Plan& plan, FileIndex& files, BuildState& state, ResultCache& cache, Staleness& staleness,
                     bool trustsExitStatus)
    : m_plan(plan), m_files(files), m_state(state), m_cache(cache), m_staleness(staleness),
      m_trustsExitStatus(trustsExitStatus) {}

Strings JobRunner::fullOutputs(const Job& job) const {
    Strings paths;
    for (const std::string& output : job.outputs)
        paths.push_back(m_files.fullPath(output));
    return paths;
}

Status JobRunner::setOutputsAside(const Job& job) {
    for (const std::string& output : visibleOutputs(job)) {
        const std::string path = m_files.fullPath(output);
        // Without a digest, it is what a killed job left.
        const bool isWhole = isFile(path) && m_state.claimOf(output) != "";
        Status status = makeFolders(parentPath(asidePath(path)));
        if (status && isWhole)
            status = renameFile(path, asidePath(path));
        m_state.claim(output, "");
        if (status)
            status = m_state.flush();
        if (!status)
            return status;
    }
    return removeOutputs(job, m_plan.folder);
}

void JobRunner::putOutputsBack(const Job& job) {
    std::ignore = removeOutputs(job, m_plan.folder);
    for (const std::string& output : visibleOutputs(job))
        if (const std::string path = m_files.fullPath(output); renameFile(asidePath(path), path))
            m_state.claim(output, m_files.made(output));
}

JobOutcome JobRunner::accept(const Job& job, KnownRun& run, JobOutcome outcome) {
    noteIfUnobserved(job, run.discovered, outcome.diagnostics);
    const Diagnostics findings = checkIfOutput(job, m_plan, run.discovered);
    llvm::append_range(outcome.diagnostics, findings);
    if (hasErrors(findings)) {
        putOutputsBack(job);
        outcome.status = JobStatus::Failed;
        return outcome;
    }
    run.record.passedCheck = findings.empty() ? checkQuestion(job, m_plan) : "";
    if (!job.outputs.empty())
        m_state.setJob(job.outputs.front(), run.record, run.allFacts());
    for (const std::string& output : visibleOutputs(job))
        m_state.claim(output, m_files.digest(output));
    // A failure shows again when the build ends, and is reported then.
    std::ignore = m_state.flush();
    for (const std::string& output : visibleOutputs(job))
        std::ignore = removeFile(asidePath(m_files.fullPath(output)));
    return outcome;
}

JobOutcome JobRunner::replay(const Job& job, const JobRecord& record) const {
    JobOutcome outcome{.status = JobStatus::UpToDate,
                       .output = record.printed,
                       .diagnostics = diagnoseRun(job, printedRun(record.printed), m_plan.graph)};
    const std::vector<Facts> discovered = m_state.discovered(record);
    noteIfUnobserved(job, discovered, outcome.diagnostics);
    if (record.passedCheck != checkQuestion(job, m_plan)) {
        const Diagnostics findings = checkIfOutput(job, m_plan, discovered);
        llvm::append_range(outcome.diagnostics, findings);
        if (hasErrors(findings)) {
            outcome.status = JobStatus::Failed;
            outcome.reason = msg("its output does not pass the check for these settings");
        }
    }
    return outcome;
}

/// Other processes may be reading a prelude, so one that is right stays untouched.
bool JobRunner::isInPlace(const Job& job, const JobRecord& record) {
    return job.stage == Stage::Prelude && m_files.made(job.outputs.front()) == record.outputs.front().digest;
}

std::optional<JobOutcome> JobRunner::restore(const Job& job, const KnownRun& cached) {
    const bool isThere = isInPlace(job, cached.record);
    if (!isThere && (!setOutputsAside(job) || !m_cache.restore(cached.record, fullOutputs(job)))) {
        putOutputsBack(job);
        return std::nullopt;
    }
    for (const auto& [output, recorded] : llvm::zip(job.outputs, cached.record.outputs))
        m_files.made(output, recorded.digest);
    KnownRun run = cached;
    return accept(job, run,
                  {.status = isThere ? JobStatus::UpToDate : JobStatus::Cached,
                   .output = run.record.printed,
                   .diagnostics = diagnoseRun(job, printedRun(run.record.printed), m_plan.graph)});
}

ToolRun JobRunner::runWithFallback(const Job& job, const ReadyPrelude* prelude, const ToolStarter& startTool) {
    const bool isLayer = job.stage == Stage::Prelude;
    if (prelude && (isLayer || prelude->suits(job))) {
        ToolRun run = startTool(job);
        if (run.succeeded())
            prelude->complete(job, run);
        if (run.succeeded() || run.process.stopped || isLayer)
            return run;
    }
    return startTool(withoutPrelude(job));
}

/// The first output that the cache has seen stands for all that differ from it only in order.
void JobRunner::takeEarlierOrder(const Job& job) {
    const Strings paths = fullOutputs(job);
    const std::optional<std::string> key =
        m_staleness.usesCache(job) ? digestWithoutOrder(job, paths.front()) : std::nullopt;
    const Result<std::string> own = key ? readFile(paths.front()) : std::string();
    if (!key || !own)
        return;
    for (const JobRecord& earlier : m_cache.candidates({*key}))
        if (m_cache.restore(earlier, paths))
            return;
    if (writeFileAtomically(paths.front(), *own))
        m_cache.store({.given = {*key}, .outputs = {{digestOf(*own)}}}, {}, paths);
}

JobOutcome JobRunner::run(const Job& job, const ReadyPrelude* prelude, const ToolStarter& startTool) {
    const auto start = std::chrono::steady_clock::now();
    FactFinder& facts = m_staleness.facts();
    GivenFacts given = facts.given(job);
    const Status prepared = setOutputsAside(job);
    ToolRun run = prepared ? runWithFallback(job, prelude, startTool) : ToolRun{.failure = prepared.error()};

    // A back end's messages lack their places in the source, which only the whole compile knows.
    const bool isSilent = run.process.stopped || (run.succeeded() && run.process.output.empty());
    const std::optional<Job> whole = isSilent ? std::nullopt : unsplit(job, m_plan.graph);
    if (whole) {
        given = facts.given(*whole);
        run = startTool(*whole);
    }

    JobOutcome outcome{
        .status = JobStatus::Ran,
        .output = run.process.output,
        .diagnostics = run.process.stopped ? Diagnostics() : diagnoseRun(job, run, m_plan.graph),
        .start = start,
        .duration = std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start),
        .peakMemory = run.process.peakMemory,
        .exitCode = run.process.exitCode};
    // Some of what a tool only warns of means a wrong binary, and is diagnosed as an error.
    if (!run.succeeded() || (hasErrors(outcome.diagnostics) && !m_trustsExitStatus)) {
        outcome.status = run.process.stopped ? JobStatus::Cancelled : JobStatus::Failed;
        putOutputsBack(job);
        return outcome;
    }

    if (job.stage == Stage::Prelude)
        forgetHeaderOf(job, run);
    takeEarlierOrder(job);
    KnownRun known{.record = {.given = given.ids(),
                              .printed = outcome.output,
                              .ranUnsplit = whole.has_value(),
                              .milliseconds = run.process.duration.count(),
                              .peakMemory = outcome.peakMemory},
                   .given = {given.command->facts, given.own},
                   .discovered = m_staleness.observed().discover(whole ? *whole : job, given, run)};
    for (const Facts& set : known.discovered)
        known.record.discovered.push_back(set->id);
    for (const std::string& output : job.outputs)
        known.record.outputs.push_back({m_files.made(output), llvm::sys::fs::can_execute(m_files.fullPath(output))});
    if (const Fact* unsettled = findFact(known.discovered, Fact::Kind::Unsettled)) {
        Diagnostic warning =
            makeWarning("changed-during-build", msg("'%1' changed while the build ran", unsettled->name));
        warning.fix = msg("Build again, so that the output has the change.");
        outcome.diagnostics.push_back(std::move(warning));
    }
    outcome.isRepeatable = known.isRepeatable();
    outcome = accept(job, known, std::move(outcome));
    if (outcome.isGood() && !hasErrors(outcome.diagnostics) && known.isShareable() && m_staleness.usesCache(job))
        m_cache.store(known.record, known.discovered, fullOutputs(job));
    return outcome;
}

} // namespace fatline
