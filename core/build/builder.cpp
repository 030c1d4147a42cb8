#include "core/build/builder.h"

#include "core/build/dispatcher.h"
#include "core/diagnostics/explain.h"
#include "core/diagnostics/merge.h"
#include "core/process/environment.h"
#include "core/process/file_lock.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

BuildResult summarise(const Plan& plan, const BuildOptions& options, const std::vector<JobOutcome>& outcomes) {
    BuildResult result{.ok = true};
    Diagnostics diagnostics;
    std::set<std::string> finished;
    for (const auto& [job, outcome] : llvm::zip(plan.graph.jobs(), outcomes)) {
        if (outcome.isGood() || outcome.status == JobStatus::Failed)
            finished.insert(job.id);
        if (job.parent.empty())
            llvm::append_range(diagnostics, outcome.diagnostics);
        result.ok &= outcome.isGood() || job.stage == Stage::Prelude;
        result.stopped |= outcome.status == JobStatus::Cancelled;
    }
    diagnostics = mergeDiagnostics(std::move(diagnostics), plan, finished);
    if (!options.guest)
        explainDiagnostics(diagnostics, plan);
    result.diagnostics = plan.diagnostics;
    llvm::append_range(result.diagnostics, diagnostics);
    for (const PlannedTarget& target : plan.targets)
        if (const Job* job = plan.graph.find(target.outputJob);
            job && outcomes[job - plan.graph.jobs().data()].isGood())
            result.outputs[target.settings.name] = target.output;
    return result;
}

/// Makes the receipt cover what the plan was made from. False if that is not known, or has changed since.
bool watchBases(const Plan& plan, FileIndex& files) {
    for (const auto& basis : plan.bases)
        for (const Basis::Sighting& sighting : basis->sightings)
            if (sighting.kind == Access::Kind::Variable)
                files.variable(sighting.path);
            else if (sighting.kind == Access::Kind::Listed)
                files.listing(sighting.path);
            else
                files.stamp(sighting.path);
    return llvm::all_of(plan.bases, [](const auto& basis) { return basis->holds(); });
}

Result<BuildResult> lockAndBuild(const Plan& plan, const BuildOptions& options, const BuildListener& listener,
                                 std::stop_token stop, const ReceiptKeeper& keepReceipt) {
    const Result<uint64_t> limit = cacheLimit();
    if (!limit)
        return limit.error();
    const std::string& home = options.guest ? options.guest->stateFolder : plan.folder;
    const Result<FileLock> lock = FileLock::acquire(joinPath(stateFolder(home), "lock"), stop, options.onWait);
    if (!lock)
        return stop.stop_requested() ? Result(BuildResult{.stopped = true}) : lock.error();
    const Result<int64_t> horizon =
        fileSystemTime(options.guest ? options.guest->clockFile : joinPath(stateFolder(home), "clock"));
    if (!horizon)
        return horizon.error();
    BuildState state(home);
    FileIndex files(plan.folder, state, *horizon);
    ResultCache cache(cacheFolder(), *limit);
    const auto remote = RemoteJobs::forBuild(plan, options, files, stop);
    if (!remote)
        return remote.error();
    const std::vector<JobOutcome> outcomes =
        dispatchJobs({plan, files, state, cache, remote->get()}, options, listener, stop);
    cache.trim();

    BuildResult result = summarise(plan, options, outcomes);
    if (const Status saved = state.flush(); !saved) {
        result.diagnostics.push_back(makeWarning(saved.error().code, saved.error().message));
    } else if (result.ok && keepReceipt && std::ranges::all_of(outcomes, &JobOutcome::isRepeatable) &&
               watchBases(plan, files)) {
        if (std::optional<Receipt> receipt = files.receipt()) {
            for (const auto& [target, output] : result.outputs)
                receipt->outputs.push_back({target, output});
            receipt->diagnostics = result.diagnostics;
            keepReceipt(std::move(*receipt));
        }
    }
    // Not in the receipt, or every later build would repeat them.
    if (*remote)
        llvm::append_range(result.diagnostics, (*remote)->warnings());
    return result;
}

} // namespace

BuildResult buildPlan(const Plan& plan, const BuildOptions& options, const BuildListener& listener,
                      std::stop_token stop, const ReceiptKeeper& keepReceipt) {
    BuildResult result{.stopped = stop.stop_requested(), .settingsAreWrong = plan.settingsAreWrong};
    if (hasErrors(plan.diagnostics) || result.stopped) {
        result.diagnostics = plan.diagnostics;
    } else {
        Result<BuildResult> built = lockAndBuild(plan, options, listener, stop, keepReceipt);
        result = built ? std::move(*built) : BuildResult{.diagnostics = {built.error()}};
    }
    for (const PlannedTarget& target : plan.targets)
        if (!result.ok && !result.outputs.contains(target.settings.name) &&
            isFile(joinPath(plan.folder, target.output))) {
            result.diagnostics.push_back(makeNote(
                "output-is-old", msg("'%1' is the old output of an earlier build, left in place", target.output)));
            result.diagnostics.back().target = target.settings.name;
        }
    Diagnostics others;
    const auto isNoError = [](const Diagnostic& diagnostic) { return diagnostic.severity != Severity::Error; };
    llvm::copy_if(result.diagnostics, std::back_inserter(others), isNoError);
    std::erase_if(result.diagnostics, isNoError);
    llvm::append_range(result.diagnostics, others);
    return result;
}

} // namespace fatline
