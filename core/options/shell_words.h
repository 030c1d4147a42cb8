#pragma once

#include "core/support/text.h"

#include <map>

namespace fatline {

/// The words that a POSIX shell would make of a line that a driver hands to it. None if the shell would do more than
/// start one program, or would expand anything but one of `variables` between double quotes.
std::optional<Strings> shellWords(std::string_view line, const std::map<std::string, std::string>& variables = {});

} // namespace fatline
