#pragma once

#include "core/cmake/setup.h"
#include "core/graph/plan.h"

namespace fatline::cmake {

/// Compares the GPUs that were chosen with those in the commands that CMake has made.
Diagnostics confirmArchs(const Setup& setup, const Plan& plan);

} // namespace fatline::cmake
