#pragma once

// TOML as a plain tree with byte ranges. Only toml_tree.cpp sees toml++, which is slow to compile.

#include "core/support/result.h"

namespace fatline {

inline constexpr size_t maxTomlBytes = size_t{1} << 20;
inline constexpr size_t maxTomlNesting = 16;

struct TomlNode {
    enum class Kind { Table, InlineTable, Array, String, Integer, Boolean, Other };

    Kind kind = Kind::Table;
    std::string key;                ///< empty for an item of an array
    std::string text;               ///< a string's content; other scalars as they are written
    std::vector<TomlNode> children; ///< in the order written

    SourceLocation keyLocation;
    SourceLocation location;
    size_t keyBegin = 0; ///< of the last part of a dotted key
    size_t begin = 0;
    size_t end = 0; ///< meaningless for Kind::Table, which can be spread over the file

    bool isTable() const { return kind == Kind::Table || kind == Kind::InlineTable; }
    const TomlNode* child(std::string_view name) const;
};

/// `file` is for the locations.
Result<TomlNode> parseToml(std::string_view text, std::string_view file);

/// The error for a file of more than maxTomlBytes.
Diagnostic tooLarge(std::string_view file);

/// The length of the byte-order mark at the start of the text: 0 or 3.
size_t byteOrderMarkSize(std::string_view text);

} // namespace fatline
