#pragma once

#include "core/plan/link_input.h"

namespace fatline {

/// The target's `objects` and `libraries`, with the device code that their headers show.
Linkage readPrebuilt(const TargetSettings& target, const std::string& projectFolder, Diagnostics& diagnostics);

} // namespace fatline
