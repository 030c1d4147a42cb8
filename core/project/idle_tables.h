#pragma once

#include "core/project/resolve.h"

namespace fatline {

/// A warning for each device or file table that matches nothing in the resolved targets.
Diagnostics idleTables(const Project& project, const Selection& selection, const std::vector<TargetSettings>& targets);

} // namespace fatline
