#pragma once

#include "core/support/text.h"

namespace fatline {

/// 2 where that word of any tool's command is an option whose value follows, and otherwise 1. It guesses for options
/// that no table has, so it is for showing a command, not for changing one.
size_t likelyOptionLength(const Strings& command, size_t at);

} // namespace fatline
