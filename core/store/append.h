#pragma once

#include <string>
#include <string_view>

namespace fatline {

/// False if it failed, perhaps halfway.
bool appendToFile(const std::string& path, std::string_view bytes);

} // namespace fatline
