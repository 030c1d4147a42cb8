#pragma once

#include "core/support/text.h"

#include <set>

namespace fatline::session {

/// Settings and their values, as in Risk.
using Grants = std::set<std::pair<std::string, std::string>>;

/// None if the record is missing, damaged or from a later release.
Grants grantsFor(const std::string& folder);

} // namespace fatline::session
