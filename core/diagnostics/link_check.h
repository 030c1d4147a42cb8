#pragma once

#include "core/plan/plan.h"

namespace fatline {

/// Reads a target's output, just made, and the inputs of its link: every arch must be there with the kernels that the
/// inputs held, and no other. An error means that the output must not be used.
Diagnostics checkOutput(const Plan& plan, const PlannedTarget& target);

} // namespace fatline
