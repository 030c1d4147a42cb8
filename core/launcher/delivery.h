#pragma once

#include "core/launcher/command_plan.h"

namespace fatline {

/// After the jobs of `built` have run, puts the files that the user asked for in place, with their dependency files.
/// Like the compiler, it removes an old file whose new version failed.
Status deliver(const CommandPlan& command, const Plan& built, const std::string& stateFolder);

} // namespace fatline
