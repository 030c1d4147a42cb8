#pragma once

#include "core/project/toml_tree.h"

#include <span>

namespace fatline {

/// `device."gfx90a:xnack+".opt`
std::string tomlKey(std::span<const std::string> path);

std::string_view lineBreakOf(std::string_view text);

/// The text that should take the place of `old`, a value in `text`. It keeps the old one's style where it can, and in a
/// list that has a line for each item, the comments of the items that stay.
std::string rewrittenValue(std::string_view text, const TomlNode& old, const SettingValue& value);

} // namespace fatline
