#pragma once

#include "core/graph/plan.h"
#include "core/project/resolve.h"
#include "core/shortcuts/prelude/examination.h"

#include <stop_token>

namespace fatline {

struct PlanOptions {
    PlanDetail detail = PlanDetail::Commands;
    Examine examine = Examine::IfNeeded;
    /// If set, the plan has none of Fatline's shortcuts, and makes its files there. A source whose sides have the same
    /// settings is compiled by one command of the driver.
    std::string plainFolder;
    /// If set, the plan makes its files there, and its compiles are neither split nor given preludes.
    std::string sideFolder;
};

/// A target that cannot be planned has an error in the plan's diagnostics, and no jobs; nor do those that use it.
Plan planProject(const Project& project, const Selection& selection, const PlanOptions& options, std::stop_token stop);

} // namespace fatline
