#pragma once

#include "core/store/records.h"

namespace fatline {

/// Reads source text without preprocessing it, so it finds what any branch of an #if mentions. Also reads linker
/// scripts and thin archives.
Mentions findMentions(std::string_view content);

/// The prerequisites in a Makefile rule that clang wrote.
Strings parseDependencyFile(std::string_view text);

} // namespace fatline
