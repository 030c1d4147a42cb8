#pragma once

#include <string>
#include <string_view>

namespace fatline {

/// As Microsoft's C runtime reads an argument back.
std::string windowsQuoted(std::string_view argument);

/// As GNU tools and clang read an argument back from a response file.
std::string gnuQuoted(std::string_view argument);

} // namespace fatline
