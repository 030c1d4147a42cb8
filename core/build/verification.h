#pragma once

#include "core/build/build_event.h"
#include "core/graph/plan.h"

#include <stop_token>

namespace fatline {

/// Runs `plain`, a plan of the same project without shortcuts whose files lie in `plainFolder`, and compares what it
/// makes with what `built` has just made. Objects are compared first. The plain links then take Fatline's objects, so
/// that a difference in an output is the link's. The findings are added to `result`.
void verifyBuild(const Plan& built, Plan plain, const std::string& plainFolder, const BuildOptions& options,
                 std::stop_token stop, BuildResult& result);

} // namespace fatline
