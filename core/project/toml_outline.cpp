#include "core/project/toml_outline.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

namespace fatline {
namespace {

void collectValues(const TomlNode& table, Strings& path, std::vector<Statement>& values) {
    for (const TomlNode& child : table.children) {
        path.push_back(child.key);
        if (child.kind == TomlNode::Kind::Table)
            collectValues(child, path, values);
        else
            values.push_back({path, &child, child.keyBegin, child.end});
        path.pop_back();
    }
}

/// The tree does not tell which of the tables in `[a.b.c]` have a header of their own, but the line by itself does.
void addHeaders(std::string_view text, size_t begin, size_t end, std::vector<Statement>& statements) {
    for (; begin < end; begin = lineEnd(text, begin)) {
        const llvm::StringRef line = llvm::StringRef(text).slice(begin, lineEnd(text, begin));
        if (!line.ltrim().starts_with("["))
            continue;
        const Result<TomlNode> alone = parseToml(line, {});
        Statement header{{}, nullptr, begin, begin + line.size()};
        for (const TomlNode* node = alone ? &*alone : nullptr; node && !node->children.empty();) {
            node = &node->children.front();
            header.path.push_back(node->key);
        }
        statements.push_back(std::move(header));
    }
}

} // namespace

std::vector<Statement> valuesOf(const TomlNode& table) {
    std::vector<Statement> values;
    Strings path;
    collectValues(table, path, values);
    std::ranges::sort(values, {}, &Statement::begin);
    return values;
}

std::vector<Statement> statementsOf(std::string_view text, const TomlNode& root) {
    std::vector<Statement> statements;
    size_t covered = byteOrderMarkSize(text);
    for (Statement& value : valuesOf(root)) {
        value.begin = lineBegin(text, value.begin);
        value.end = lineEnd(text, value.end);
        addHeaders(text, covered, value.begin, statements);
        covered = value.end;
        statements.push_back(std::move(value));
    }
    addHeaders(text, covered, text.size(), statements);
    return statements;
}

size_t lineBegin(std::string_view text, size_t offset) {
    const size_t lineBreak = text.substr(0, offset).rfind('\n');
    return lineBreak == std::string_view::npos ? byteOrderMarkSize(text) : lineBreak + 1;
}

size_t lineEnd(std::string_view text, size_t offset) {
    const size_t lineBreak = text.find('\n', offset);
    return lineBreak == std::string_view::npos ? text.size() : lineBreak + 1;
}

bool startsWith(std::span<const std::string> path, std::span<const std::string> prefix) {
    return path.size() >= prefix.size() && std::equal(prefix.begin(), prefix.end(), path.begin());
}

} // namespace fatline
