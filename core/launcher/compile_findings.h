#pragma once

#include "core/launcher/command_plan.h"

namespace fatline {

/// Compares host with device code in what the command's compiles have just made.
Diagnostics checkCompiles(const UserCommand& command, const CommandPlan& plan);

/// Has the driver compile each source by itself, and compares. It may write the user's dependency files, so call it
/// before they are delivered.
Diagnostics verifyCompiles(const UserCommand& command, const CommandPlan& plan, const std::string& workFolder,
                           bool isInParts, std::stop_token stop);

} // namespace fatline
