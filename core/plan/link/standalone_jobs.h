#pragma once

#include "core/driver/link_input.h"
#include "core/plan/target_context.h"

namespace fatline {

/// Adds the jobs that link a GPU's own objects into one image for each arch. Several are then packed as their vendor's
/// runtime loads them.
void planStandaloneLink(TargetContext& context, const Linkage& linkage, const std::string& output);

} // namespace fatline
