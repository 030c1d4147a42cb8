#pragma once

#include "core/support/json.h"
#include "core/support/result.h"

namespace fatline::importing {

/// Refuses what is too large, and what is no plain file, before reading any of it.
Result<std::string> readInput(const std::string& path);

/// Without a byte-order mark. `file` is for messages.
Result<std::string_view> asText(std::string_view bytes, const std::string& file);

Result<Json> parseJson(std::string_view bytes, const std::string& file);

} // namespace fatline::importing
