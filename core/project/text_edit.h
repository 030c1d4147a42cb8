#pragma once

#include "core/support/result.h"

namespace fatline {

/// The text with only that value changed: comments, layout and line endings stay. Missing tables are made, and removing
/// a key that is not there changes nothing.
Result<std::string> applyEdit(std::string_view text, const SettingEdit& edit);
Result<std::string> applyEdits(std::string_view text, const std::vector<SettingEdit>& edits);

/// Adds an empty table, unless it is there.
Result<std::string> addTable(std::string_view text, const Strings& table);

/// Removes a table with those below it, and the comments that stand directly above their headers.
Result<std::string> removeTable(std::string_view text, const Strings& table);

/// Gives a table that has a header another name. It fails if that is taken by a table with the same key in it.
Result<std::string> renameTable(std::string_view text, const Strings& table, const std::string& name);

/// As in a project file: `["a", "b"]`.
std::string tomlValue(const SettingValue& value);

/// As in a project file: `[targets.app.device."gfx90a:xnack+"]`.
std::string tomlHeader(const Strings& table);

} // namespace fatline
