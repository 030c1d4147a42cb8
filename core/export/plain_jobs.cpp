#include "core/export/plain_jobs.h"

#include "core/plan/prelude.h"
#include "core/plan/split.h"

namespace fatline {

std::vector<Job> plainJobs(const Plan& plan) {
    std::vector<Job> jobs;
    for (const Job& job : plan.graph.jobs()) {
        if (!job.parent.empty() || job.stage == Stage::Prelude)
            continue;
        if (std::optional<Job> whole = unsplit(job, plan.graph)) {
            Job& frontEnd = *std::ranges::find(jobs.rbegin(), jobs.rend(), job.needs.front(), &Job::id);
            whole->id = frontEnd.id;
            whole->stage = frontEnd.stage;
            frontEnd = std::move(*whole);
        } else {
            jobs.push_back(withoutPrelude(job));
        }
    }
    return jobs;
}

} // namespace fatline
