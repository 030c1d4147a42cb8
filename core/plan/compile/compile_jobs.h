#pragma once

#include "core/driver/link_input.h"
#include "core/plan/target_context.h"

namespace fatline {

/// Adds the jobs that compile the target's sources, and returns their objects. A standalone target has one for each
/// source and arch. `soleObject`, if given, is the name for the object of a target with one source.
LinkInputs planCompiles(TargetContext& context, const std::string& soleObject = {});

} // namespace fatline
