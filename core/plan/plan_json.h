#pragma once

#include "core/plan/plan.h"
#include "core/support/json.h"

namespace fatline {

Json toJson(const Plan& plan);

} // namespace fatline
