#pragma once

// The operations that both programs call. Each blocks until it is done or stopped, may run on any thread beside the
// others, and keeps nothing between calls that it could not read from disk again.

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
    /// The texts that came from the disk and were edited into `unsavedText`, the latest last. What the person has
    /// written since then needs no trust.
    Strings startingTexts;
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

/// Removes what builds of this project made, and counts the files.
Result<size_t> clean(const std::string& folder);

} // namespace fatline::session
