#pragma once

#include "core/launcher/command_plan.h"

namespace fatline {

/// The objects and archives that a link reads, as far as the user named them or Fatline compiled them.
Strings linkInputsOf(const UserCommand& command, const Job& link);

/// What is wrong with the device code of a link that succeeded. Sets the target's archs.
Diagnostics checkLink(const UserCommand& command, CommandPlan& plan, const Observation& observation);

} // namespace fatline
