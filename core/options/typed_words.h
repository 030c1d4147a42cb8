#pragma once

#include "core/support/text.h"

namespace fatline {

struct SplitLine {
    Strings words;
    bool endsInQuote = false;
};

/// As a shell would, with nothing expanded. It stops at the first word beyond `mostWords`. CMake leaves in the doubled
/// dollar of a line that `isForMake`.
SplitLine splitAsShell(std::string_view line, size_t mostWords, bool isForMake);

/// The words that a person typed; none if a quote is left open.
std::optional<Strings> typedWords(const std::string& line);

} // namespace fatline
