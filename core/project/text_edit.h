#pragma once

#include "core/support/result.h"

namespace fatline {

/// The text with only that value changed: comments, layout and line endings stay.
Result<std::string> applyEdit(std::string_view text, const SettingEdit& edit);

} // namespace fatline
