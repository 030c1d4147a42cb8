#pragma once

#include "core/graph/plan.h"

namespace fatline {

/// Items to add to a list of the settings, by its key, that have mended errors like this one.
std::vector<std::pair<std::string, Strings>> settingsWorthTrying(const Diagnostic& error, const PlannedTarget& target);

} // namespace fatline
