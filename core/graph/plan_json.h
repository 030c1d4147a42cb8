#pragma once

#include "core/graph/plan.h"
#include "core/support/json.h"

namespace fatline {

Json toJson(const Plan& plan);
JsonObject toJson(const CMakeBuild& build);

} // namespace fatline
