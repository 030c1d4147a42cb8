#pragma once

#include "core/graph/plan.h"

namespace fatline {

/// Warns of sources that will build, and then not do what their OpenMP directives say.
Diagnostics checkDirectives(const Plan& plan);

} // namespace fatline
