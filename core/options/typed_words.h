#pragma once

#include "core/support/text.h"

namespace fatline {

/// Splits what a person typed as a shell would, with nothing expanded; none if a quote is left open.
std::optional<Strings> typedWords(const std::string& line);

} // namespace fatline
