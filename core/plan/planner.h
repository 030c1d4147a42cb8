#pragma once

#include "core/plan/plan.h"
#include "core/project/resolve.h"

#include <stop_token>

namespace fatline {

/// A target that cannot be planned has an error in the plan's diagnostics, and no jobs; nor do those that use it.
Plan planProject(const Project& project, const Selection& selection, PlanDetail detail, std::stop_token stop);

} // namespace fatline
