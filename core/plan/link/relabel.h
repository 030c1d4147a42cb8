#pragma once

#include "core/driver/link_input.h"
#include "core/plan/target_context.h"

namespace fatline {

/// clang-linker-wrapper makes one image for each target ID that it meets, from the code with just that ID. So an input
/// for plain gfx90a, or with an arch that is not wanted, is packed again with exactly the target's IDs. Adds the jobs
/// for that, and returns the inputs to link.
LinkInputs relabelInputs(TargetContext& context, const LinkInputs& inputs);

} // namespace fatline
