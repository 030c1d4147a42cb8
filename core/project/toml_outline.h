#pragma once

#include "core/project/toml_tree.h"

#include <span>

namespace fatline {

/// A header, or a key with its value, with the whole lines that it stands on.
struct Statement {
    Strings path;
    const TomlNode* value = nullptr; ///< null for a header
    size_t begin = 0;
    size_t end = 0; ///< after its line break
};

/// In the order written. They point into `root`.
std::vector<Statement> statementsOf(std::string_view text, const TomlNode& root);

/// The values of a table and of the tables below it, apart from what inline tables hold, with paths from there.
std::vector<Statement> valuesOf(const TomlNode& table);

size_t lineBegin(std::string_view text, size_t offset);
/// After the line break.
size_t lineEnd(std::string_view text, size_t offset);

bool startsWith(std::span<const std::string> path, std::span<const std::string> prefix);

} // namespace fatline
