#pragma once

#include "core/support/text.h"

namespace fatline {

/// The prerequisites in a Makefile rule that clang wrote.
Strings parseDependencyFile(std::string_view text);

} // namespace fatline
