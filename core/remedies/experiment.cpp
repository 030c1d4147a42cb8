#include "core/remedies/experiment.h"

#include "core/diagnostics/explain.h"
#include "core/process/environment.h"
#include "core/shortcuts/prelude/prelude.h"
#include "core/shortcuts/split.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {
namespace {

std::vector<const Job*> jobsWhere(const Plan& plan, llvm::function_ref<bool(const Job&)> isWanted) {
    std::vector<const Job*> jobs;
    for (const Job& job : plan.graph.jobs())
        if (isWanted(job))
            jobs.push_back(&job);
    return jobs;
}

/// With the build's own shortcuts, so that the cache has what did not fail.
Plan runnable(const Plan& plan, const std::vector<const Job*>& goals, std::stop_token stop) {
    Plan side = withJobs(plan, sliceOf(plan.graph, goals), *goals.front());
    if (!plan.cmake && goals.size() == plan.graph.jobs().size())
        side.targets = plan.targets;
    side.cmake = plan.cmake;
    side.graph = JobGraph(withPreludes(withSplitCompiles(side.graph.jobs()), side,
                                       {joinPath(cacheFolder(), "preludes"), Examine::IfNeeded, std::move(stop)}));
    return side;
}

std::optional<Failure> failureAmong(Diagnostics diagnostics, const Plan& plan, const Project& project) {
    explainDiagnostics(diagnostics, plan, &project);
    std::erase_if(diagnostics, [](const Diagnostic& each) { return each.severity != Severity::Error; });
    if (diagnostics.empty())
        return std::nullopt;
    Failure failure{.error = diagnostics.front(), .folder = plan.folder};
    const std::string id = failure.error.jobs.empty() ? "" : failure.error.jobs.front();
    llvm::copy_if(llvm::drop_begin(diagnostics), std::back_inserter(failure.others),
                  [&](const Diagnostic& each) { return id.empty() || llvm::is_contained(each.jobs, id); });
    if (const Job* job = plan.graph.find(id)) {
        job = job->parent.empty() ? job : plan.graph.find(job->parent);
        failure.job = unsplit(*job, plan.graph).value_or(withoutPrelude(*job));
        failure.isInBackEnd = job->stage >= Stage::Codegen && job->stage != Stage::Link;
    }
    for (const PlannedTarget& target : plan.targets)
        if (target.settings.name == failure.error.target)
            failure.target = target;
    return failure;
}

} // namespace

Laboratory::Laboratory(std::string projectFolder, Selection selection, std::string folder, std::stop_token stop)
    : m_projectFolder(std::move(projectFolder)), m_selection(std::move(selection)), m_folder(std::move(folder)),
      m_stop(std::move(stop)) {}

Project Laboratory::projectWith(const std::string& text) const {
    return readProject(m_projectFolder, text, m_selection.overrides).project;
}

Plan Laboratory::planWith(const std::string& text, const std::string& folder, const std::string& onlySource) const {
    const ParsedProject parsed = readProject(m_projectFolder, text, m_selection.overrides);
    if (hasErrors(parsed.diagnostics))
        return {.folder = m_projectFolder, .diagnostics = parsed.diagnostics};
    Selection selection = m_selection;
    if (parsed.project.isCMake() && !onlySource.empty())
        selection.target = onlySource;
    return planAside(parsed.project, selection, joinPath(folder, "files"), m_stop);
}

std::optional<Failure> Laboratory::firstFailure(const std::string& text, const std::string& onlySource) const {
    const Plan plan = planWith(text, m_folder, onlySource);
    if (hasErrors(plan.diagnostics))
        return isStopped() ? std::nullopt : failureAmong(plan.diagnostics, plan, projectWith(text));
    const auto goals = jobsWhere(plan, [&](const Job& job) { return onlySource.empty() || job.source == onlySource; });
    if (goals.empty())
        return std::nullopt;
    const Plan side = runnable(plan, goals, m_stop);
    const BuildResult result = runAside(side, m_folder, {}, m_stop);
    m_warnings.clear();
    llvm::copy_if(llvm::concat<const Diagnostic>(plan.diagnostics, result.diagnostics), std::back_inserter(m_warnings),
                  [](const Diagnostic& each) { return each.severity == Severity::Warning && !each.fix.empty(); });
    return isStopped() ? std::nullopt : failureAmong(result.diagnostics, side, projectWith(text));
}

bool Laboratory::passes(const std::string& text, const Failure& failure) const {
    ++m_experiments;
    const Result<TemporaryFolder> folder = TemporaryFolder::create(m_folder);
    if (!folder)
        return false;
    const std::string source = failure.job ? pathBelow(m_projectFolder, failure.job->source) : "";
    const Plan plan = planWith(text, folder->path(), source);
    if (hasErrors(plan.diagnostics) || !failure.job)
        return !hasErrors(plan.diagnostics);
    const auto all = jobsWhere(plan, [&](const Job& job) {
        return job.target == failure.job->target && (source.empty() || job.source == source);
    });
    // Most changes do not help, and the one arch shows that soonest.
    std::vector<const Job*> first;
    llvm::copy_if(all, std::back_inserter(first), [&](const Job* job) {
        return !source.empty() && !job->arch.empty() && job->arch == failure.job->arch;
    });
    const auto succeed = [&](const std::vector<const Job*>& goals) {
        if (goals.empty())
            return true;
        // A prelude repays itself only over several sources.
        const Plan side =
            source.empty() ? runnable(plan, goals, m_stop) : withJobs(plan, sliceOf(plan.graph, goals), *goals.front());
        return runAside(side, folder->path(), {}, m_stop).ok;
    };
    return !all.empty() && succeed(first) && succeed(all);
}

} // namespace fatline
