#pragma once

#include "core/support/text.h"

namespace fatline::cli {

/// What the last of the words after "fatline" could become: each a word, perhaps with a tab and its description. None
/// where a shell should offer files. It reads the project file, and runs nothing.
Strings completions(const Strings& words);

} // namespace fatline::cli
