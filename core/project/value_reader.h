#pragma once

#include "core/project/project.h"
#include "core/project/toml_tree.h"

namespace fatline {

/// The value in its tidy form, or none and an error. `table` is for the edits that mend it.
std::optional<WrittenValue> readValue(const Setting& setting, const TomlNode& node, const SettingsTable& table,
                                      Diagnostics& diagnostics);

/// Fails on a control character, which is what `"src\new.hip"` holds once TOML has read its escape.
Status checkPrintable(std::string_view text, const SourceLocation& location);

/// Whether a value of `std` is for C rather than C++.
bool isStandardOfC(std::string_view standard);

} // namespace fatline
