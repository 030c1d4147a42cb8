#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fatline {

using Strings = std::vector<std::string>;

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

std::string join(const Strings& items, std::string_view separator = ", ");

/// The pieces between separators, without the empty ones.
Strings split(std::string_view text, char separator);

/// The candidate that `typed` is most likely a misspelling of, if one is near enough.
std::optional<std::string> closestMatch(std::string_view typed, const Strings& candidates);

/// "812 B", "1.4 MiB".
std::string formatBytes(uint64_t bytes);

/// Bytes that are not UTF-8 become U+FFFD.
std::string validUtf8(std::string_view bytes);

/// Undoes llvm::raw_ostream::write_escaped.
std::string unescaped(std::string_view escaped);

/// For display and export only: a POSIX shell reads the result back as the same words.
std::string shellQuoted(std::string_view word);
std::string shellLine(const Strings& words);

} // namespace fatline
