#pragma once

// The parts of planCommand that depend on the compiler.

#include "core/driver/clang/expansion.h"
#include "core/launcher/command_plan.h"

namespace fatline {

Result<CommandPlan> planClangCommand(const UserCommand& command, const WorkFolders& folders, std::stop_token stop);
Result<CommandPlan> planNvccCommand(const UserCommand& command, const WorkFolders& folders, std::stop_token stop);

/// Its notes are the driver's errors.
Diagnostic refusedByDriver(const Expansion& expansion);

/// For a link by clang that `plan` would run whole: makes jobs of its device link, where that can be done.
void splitDeviceLink(const UserCommand& command, const Expansion& expansion, const WorkFolders& folders,
                     CommandPlan& plan, std::stop_token stop);

} // namespace fatline
