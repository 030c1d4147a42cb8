#pragma once

#include "core/plan/link_input.h"
#include "core/plan/target_context.h"

namespace fatline {

/// Reports whatever would make this link fail obscurely, or succeed with kernels missing: an input that lacks an arch,
/// or comes from the other driver or another version of clang.
void checkInputs(TargetContext& context, const Linkage& linkage);

/// Whether that code can go into, or be loaded as, an image for `arch`.
bool serves(const DeviceCode& code, const TargetId& arch);

} // namespace fatline
