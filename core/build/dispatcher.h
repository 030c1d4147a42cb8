#pragma once

#include "core/build/job_runner.h"
#include "core/build/slurm/remote_jobs.h"

namespace fatline {

struct BuildParts {
    const Plan& plan;
    FileIndex& files;
    BuildState& state;
    ResultCache& cache;
    RemoteJobs* remote; ///< null without a cluster
};

/// Takes the plan's jobs from a schedule, asks whether each is stale, and has it restored or run. Gives an outcome for
/// each job, in their order; an inner step has its tool's.
std::vector<JobOutcome> dispatchJobs(const BuildParts& parts, const BuildOptions& options,
                                     const BuildListener& listener, std::stop_token stop);

} // namespace fatline
