#include "core/study/side_build.h"

#include "core/build/builder.h"
#include "core/cmake/preview.h"
#include "core/driver/side_compile.h"
#include "core/plan/planner.h"
#include "core/store/build_state.h"
#include "core/support/digest.h"
#include "core/support/path.h"

namespace fatline {

Result<std::string> sideFolderOf(const Project& project, const std::string& profile, const std::string& name) {
    if (!project.isCMake())
        return joinPath(stateFolder(project.folder), name + "/" + (profile.empty() ? "default" : profile));
    const Result<cmake::Place> place = cmake::placeOf(project, profile);
    return place ? Result(place->ownFile(name)) : place.error();
}

Plan planAside(const Project& project, const Selection& selection, const std::string& folder, std::stop_token stop) {
    if (!project.isCMake())
        return planProject(project, selection, {.sideFolder = pathBelow(project.folder, folder)}, stop);
    Plan plan = cmake::planProject(project, selection, {}, PlanDetail::Commands, stop, folder);
    // Sources that share a forecast have its unit ID.
    std::vector<Job> jobs = plan.graph.jobs();
    for (Job& job : jobs)
        setUnitId(job, digestOfFields({job.target, job.source}).substr(0, 16));
    plan.graph = JobGraph(std::move(jobs));
    return plan;
}

std::vector<Job> sliceOf(const JobGraph& graph, const std::vector<const Job*>& goals) {
    std::set<std::string> wanted;
    for (const Job* goal : goals)
        wanted.insert(goal->id);
    std::vector<Job> jobs;
    for (const Job& job : llvm::reverse(graph.jobs()))
        if (wanted.contains(job.id) || wanted.contains(job.parent)) {
            wanted.insert(job.needs.begin(), job.needs.end());
            jobs.push_back(job);
        }
    std::ranges::reverse(jobs);
    return jobs;
}

Plan withJobs(const Plan& plan, std::vector<Job> jobs, const Job& like) {
    Plan side{like.folder.empty() ? plan.folder : like.folder, plan.targets};
    for (PlannedTarget& target : side.targets)
        target.outputJob.clear();
    for (Job& job : jobs)
        if (!std::exchange(job.folder, {}).empty()) {
            for (std::string& path : llvm::concat<std::string>(job.inputs, job.outputs))
                path = joinPath(plan.folder, path);
            if (!job.source.empty())
                job.source = joinPath(plan.folder, job.source);
        }
    side.graph = JobGraph(std::move(jobs));
    return side;
}

BuildResult runAside(const Plan& plan, const std::string& folder, const BuildListener& listener, std::stop_token stop) {
    const BuildOptions options{.guest = GuestOptions{folder, joinPath(folder, "clock")}, .runOn = RunOn::Local};
    return buildPlan(plan, options, listener, std::move(stop));
}

} // namespace fatline
