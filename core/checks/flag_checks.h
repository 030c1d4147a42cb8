#pragma once

#include "core/project/project.h"
#include "core/project/target_settings.h"

namespace fatline {

/// Refuses flags that change what kind of object a compile makes. Behind the planner's back, such an object would get
/// the wrong link, which often succeeds without its kernels.
Diagnostics checkFlags(const Project& project, const TargetSettings& target);

} // namespace fatline
