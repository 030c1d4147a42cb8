#pragma once

// The operations that both programs call. Each blocks until it is done or stopped, may run on any thread beside the
// others, and keeps nothing between calls except on disk.

#include "core/build/build_event.h"
#include "core/graph/plan.h"
#include "core/process/process.h"
#include "core/project/resolve.h"
#include "core/trust/risk.h"

namespace fatline::session {

struct ProjectRequest {
    std::string folder;
    std::optional<std::string> unsavedText; ///< stands in for the project file
    Selection selection;
    bool onlyIfTrusted = false; ///< see trust.h
    Risks alsoTrusted;          ///< beside what is stored, such as what the person has just typed
    /// Without it no preprocessor runs. A prelude whose headers have not been examined before is then only predicted.
    bool examinesHeaders = true;
};

ParsedProject projectOf(const ProjectRequest& request);

using Detail = PlanDetail;

/// Builds nothing, and writes nothing into the project but a CMake project's build folder.
Plan plan(const ProjectRequest& request, Detail detail = Detail::Commands, std::stop_token stop = {});

/// The jobs that the next build will run.
std::vector<StaleJob> explain(const Plan& plan);

struct BuildObserver {
    /// Called before the first event. Without it, a build that has nothing to do may not plan, and gives no events.
    /// In a CMake project it may be called once more at the end, with the jobs that could not be foreseen.
    std::function<void(const Plan&)> onPlan;
    BuildListener onEvent;
    std::function<void(std::string_view)> onOutput; ///< what CMake prints while it configures
};

BuildResult build(const ProjectRequest& request, const BuildOptions& options, const BuildObserver& observer = {},
                  std::stop_token stop = {});

struct RunRequest {
    Strings arguments;
    std::map<std::string, std::string> environment;
    std::string workingFolder; ///< empty: the project's
};

struct RunResult {
    int exitCode = 0;
    bool stopped = false;
    Diagnostics diagnostics; ///< whether it offloaded, and why not
};

/// The executable that Run means: the one selected, or the only one.
Result<PlannedTarget> runnableTarget(const Plan& plan, const Selection& selection);

/// Runs a target that is already built. `options.onOutput` receives what it prints.
RunResult run(const Plan& plan, const PlannedTarget& target, const RunRequest& request, const ProcessOptions& options);

/// Removes what builds of this project made, and counts the files.
Result<size_t> clean(const std::string& folder);

} // namespace fatline::session
