#pragma once

#include "core/driver/link_input.h"
#include "core/plan/target_context.h"

namespace fatline {

/// Whether the target's own link finishes the relocatable device code in its inputs.
bool finishesDeviceCode(const TargetSettings& target);

/// Adds all jobs of a target whose prebuilt inputs and used targets bring `given`. Fills in the output and the inputs
/// of `planned`, and returns what a link that uses this target gets.
Linkage planTargetJobs(TargetContext& context, const Linkage& given, const std::string& outputFolder,
                       PlannedTarget& planned);

} // namespace fatline
