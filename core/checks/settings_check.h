#pragma once

// A compiler that Fatline has never met may treat a setting in a way that the planner does not expect. That must not
// pass in silence.

#include "core/graph/job.h"
#include "core/project/target_settings.h"

#include <span>

namespace fatline {

/// An error for each setting that has reached no job on the side that it is meant for.
Diagnostics confirmSettings(const TargetSettings& target, std::span<const Job> jobs);

/// The error, if the commands of a compile for all the target's archs have nothing for one of them.
std::optional<Diagnostic> archDroppedFrom(const std::vector<Strings>& commands, const TargetSettings& target);

} // namespace fatline
