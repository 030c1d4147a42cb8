#pragma once

#include "core/build/build_event.h"
#include "core/graph/plan.h"

namespace fatline {

/// Adds the explanations that hold without a project file.
void explainForCommandLine(Diagnostics& diagnostics, const Plan& plan);

/// What the jobs printed, in the compiler's own words, but each message once and with the GPUs that it was seen on.
std::string mergedText(const Diagnostics& diagnostics, const std::vector<BuildEvent>& events);

/// How to mend a link of classic HIP rdc objects.
std::string classicLinkFix();

/// Lines that say why, and how to mend it; empty if neither is known.
std::string adviceText(const Diagnostic& diagnostic);

} // namespace fatline
