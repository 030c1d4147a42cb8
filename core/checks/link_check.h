#pragma once

#include "core/graph/plan.h"

namespace fatline {

/// Reads a target's output, just made, and the inputs of its link: every arch must be there with the kernels that the
/// inputs held, and no other. An error means that the output must not be used.
Diagnostics checkOutput(const std::string& folder, const PlannedTarget& target);

/// The same for a target of a project, whose link was seen to read `linkedFiles`. Those that the plan did not know of
/// are checked too, and so is the host code of the target's own objects.
Diagnostics checkTarget(const std::string& folder, PlannedTarget target, const Strings& linkedFiles);

} // namespace fatline
