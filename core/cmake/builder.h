#pragma once

#include "core/build/build_event.h"
#include "core/cmake/configure.h"
#include "core/graph/plan.h"

namespace fatline::cmake {

struct BuildWatchers {
    /// Called before the first event, and once more at the end if there were jobs that could not be foreseen.
    std::function<void(const Plan&)> onPlan;
    BuildListener onEvent;
    OutputListener onOutput; ///< CMake's, while it configures
};

/// Configures if need be, and has the build tool build.
BuildResult buildProject(const Project& project, const Selection& selection, const BuildOptions& options,
                         const BuildWatchers& watchers, std::stop_token stop);

} // namespace fatline::cmake
