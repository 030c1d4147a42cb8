#pragma once

// The operations that report as they go, each as one request, so that a far end answers in one round trip.

#include "core/session/cmake.h"

namespace fatline::session {

using TextSink = std::function<void(std::string_view)>;
using PlanPointer = std::shared_ptr<const Plan>;

/// First the commands, then what is stale if `explains`, then the origins. `untrusted` is what kept a plan from being
/// made.
Status preview(const ProjectRequest& request, bool explains,
               const std::function<void(const PlanPointer&, Detail, const Risks& untrusted)>& onPlan,
               const std::function<void(const std::vector<StaleJob>&)>& onStale, const std::stop_token& stop);

struct BuildChoices {
    unsigned jobs = 0;
    bool keepGoing = false;
    bool verifies = false;
};

/// Builds the project as it is on disk. `onProblems` gives all that has been found so far, merged and explained as it
/// will be at the end.
BuildResult buildLive(const ProjectRequest& request, const BuildChoices& choices,
                      const std::function<void(const PlanPointer&)>& onPlan, const BuildListener& onEvent,
                      const TextSink& onOutput, const std::function<void()>& onWait,
                      const std::function<void(const Diagnostics&)>& onProblems, const std::stop_token& stop);

Status configureAfresh(const ProjectRequest& request, const TextSink& onOutput, const std::stop_token& stop);
AfterBuildResult testLive(const ProjectRequest& request, const std::function<void(const TestResult&)>& onResult,
                          const std::stop_token& stop);

} // namespace fatline::session
