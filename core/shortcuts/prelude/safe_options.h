#pragma once

#include "core/support/text.h"

namespace fatline {

/// The first option of a `-cc1` command that is not known to give the same result with a prelude as without.
std::optional<std::string> firstUnsafeOption(const Strings& command);

} // namespace fatline
