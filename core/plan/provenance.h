#pragma once

#include "core/driver/clang/steps.h"
#include "core/graph/plan.h"

#include <functional>

namespace fatline {

using StepMaker = std::function<Result<Steps>(const Arguments&)>;

/// Finds why each argument of each step is there. It makes the steps again without each setting and sees what goes, so
/// it needs no knowledge of how the driver translates options.
void traceOrigins(Steps& steps, const Arguments& arguments, const StepMaker& make);

/// For a command that Fatline wrote itself.
void setOwnOrigins(Job& job, const Arguments& arguments = {});

/// The fate of each value that the user wrote for the target, from its traced jobs.
std::vector<SettingReach> reachOf(const TargetSettings& target, std::span<const Job> jobs);

} // namespace fatline
