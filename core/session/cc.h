#pragma once

#include "core/build/slurm/remote_step.h"
#include "core/launcher/launch.h"
#include "core/shortcuts/parts/parts.h"

namespace fatline::session {

/// Does what a compiler's command does, in the current folder. It fails, having printed nothing, for a command that the
/// caller is to hand to the compiler instead. `makeStop` is called only for a command that may be Fatline's to run.
Result<LaunchResult> cc(const Strings& command, const LaunchOptions& options,
                        const std::function<std::stop_token()>& makeStop);

/// Whether a CMake project's settings apply to it. Then it must not be handed over, and fails if cc() does.
bool isRuled(const Strings& command, const LaunchOptions& options);

using fatline::notePassedThrough;
using fatline::serveStep;
using fatline::writeParts;

} // namespace fatline::session
