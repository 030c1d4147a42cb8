#pragma once

// Runs some of a project's jobs beside its build, in a folder and with a state of their own. The build's outputs stay
// as they are, and the result cache serves both.

#include "core/build/build_event.h"
#include "core/graph/plan.h"
#include "core/project/resolve.h"

namespace fatline {

/// Whole. It lies among the build's own files, and `name` tells one use from another.
Result<std::string> sideFolderOf(const Project& project, const std::string& profile, const std::string& name);

/// The project's jobs as they would be in `folder`, without shortcuts.
Plan planAside(const Project& project, const Selection& selection, const std::string& folder, std::stop_token stop);

/// Those jobs with all that they need, in the graph's order.
std::vector<Job> sliceOf(const JobGraph& graph, const std::vector<const Job*>& goals);

/// A side plan with other jobs, which all run where `like` does. It checks no link.
Plan withJobs(const Plan& plan, std::vector<Job> jobs, const Job& like);

BuildResult runAside(const Plan& plan, const std::string& folder, const BuildListener& listener, std::stop_token stop);

} // namespace fatline
