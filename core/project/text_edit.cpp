#include "core/project/text_edit.h"

#include "core/project/project.h"
#include "core/project/toml_outline.h"
#include "core/project/toml_writer.h"
#include "core/support/message.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

namespace fatline {
namespace {

using llvm::StringRef;
using Kind = TomlNode::Kind;

/// Every value of a file by its path, spelt so that equal values are equal text.
using Contents = std::map<Strings, std::string>;

std::string spelling(const TomlNode& node) {
    if (node.kind == Kind::Boolean)
        return node.text;
    if (node.kind != Kind::Array && !node.isTable())
        return tomlValue(node.text);
    Strings items;
    for (const TomlNode& child : node.children)
        items.push_back(child.key + spelling(child));
    return "[" + join(items) + "]";
}

void collect(const TomlNode& table, const Strings& path, Contents& contents) {
    for (const TomlNode& child : table.children) {
        Strings childPath = path;
        childPath.push_back(child.key);
        if (child.isTable())
            collect(child, childPath, contents);
        else
            contents[childPath] = spelling(child);
    }
}

Contents contentsOf(const TomlNode& root) {
    Contents contents;
    collect(root, {}, contents);
    return contents;
}

class Editor {
public:
    Editor(std::string_view text, const TomlNode& root)
        : m_text(text), m_root(root), m_statements(statementsOf(text, root)), m_lineBreak(lineBreakOf(text)) {}

    const TomlNode* find(const Strings& path) const {
        const TomlNode* node = &m_root;
        for (const std::string& name : path)
            node = node ? node->child(name) : nullptr;
        return node;
    }

    std::string set(const Strings& path, const SettingValue& value) const {
        if (const TomlNode* old = find(path); old && old->kind != Kind::Table)
            return replaced(old->begin, old->end, rewrittenValue(m_text, *old, value));
        if (const auto [table, depth] = enclosingInlineTable(path); table)
            return withInlineEntry(*table, std::span(path).subspan(depth), tomlValue(value));

        // A new key follows the last one of its table, which dotted keys may have made below another header.
        const Strings table(path.begin(), path.end() - 1);
        std::optional<std::pair<const Statement*, size_t>> last;
        size_t headerDepth = 0;
        for (const Statement& statement : m_statements) {
            headerDepth = statement.value ? headerDepth : statement.path.size();
            if (headerDepth <= table.size() && startsWith(statement.path, table))
                last = {&statement, headerDepth};
        }
        const auto line = [&](size_t depth) {
            return tomlKey(std::span(path).subspan(depth)) + " = " + tomlValue(value) + m_lineBreak;
        };
        if (last)
            return withLines(last->first->end, indentOf(*last->first) + line(last->second));
        return table.empty() ? withLines(byteOrderMarkSize(m_text), line(0)) : withSection(table, line(table.size()));
    }

    std::string add(const Strings& table) const {
        if (const auto [outer, depth] = enclosingInlineTable(table); outer)
            return withInlineEntry(*outer, std::span(table).subspan(depth), "{}");
        return withSection(table, "");
    }

    /// Only the last of its pieces, if it is a table that has several.
    std::string removeLastPiece(const Strings& path) const {
        if (const auto [table, depth] = enclosingInlineTable(path); table)
            return withoutInlineEntry(*table, std::span(path).subspan(depth));
        const auto isInside = [&](const Statement& statement) { return startsWith(statement.path, path); };
        const auto last = std::find_if(m_statements.rbegin(), m_statements.rend(), isInside);
        if (last == m_statements.rend())
            return m_text.str();
        const auto header =
            std::find_if(last, m_statements.rend(), [](const Statement& other) { return !other.value; });
        if (header == m_statements.rend() || !isInside(*header))
            return replaced(last->begin, last->end, "");

        const auto previous = std::next(header);
        size_t begin = header->begin;
        // Comments at the very top are about the whole file.
        if (previous != m_statements.rend()) {
            while (begin > previous->end && lineBefore(begin).starts_with("#"))
                begin = lineBegin(m_text, begin - 1);
            while (begin > previous->end && lineBefore(begin).empty())
                begin = lineBegin(m_text, begin - 1);
        }
        return replaced(begin, last->end, "");
    }

private:
    std::string replaced(size_t begin, size_t end, const std::string& replacement) const {
        return m_text.take_front(begin).str() + replacement + m_text.drop_front(end).str();
    }

    StringRef lineBefore(size_t begin) const { return m_text.slice(lineBegin(m_text, begin - 1), begin).trim(); }

    std::string indentOf(const Statement& statement) const {
        return m_text.slice(statement.begin, m_text.find_first_not_of(" \t", statement.begin)).str();
    }

    std::string withLines(size_t offset, const std::string& lines) const {
        const bool startsLine = offset == lineBegin(m_text, offset);
        return replaced(offset, offset, (startsLine ? "" : m_lineBreak) + lines);
    }

    /// After the section that holds its closest relative, else at the end.
    std::string withSection(const Strings& table, const std::string& body) const {
        size_t offset = m_text.size();
        size_t closest = 1;
        bool isInClosest = false;
        for (const Statement& statement : m_statements) {
            if (!statement.value) {
                const size_t shared = std::ranges::mismatch(statement.path, table).in1 - statement.path.begin();
                isInClosest = shared >= closest;
                closest = std::max(closest, shared);
            }
            offset = isInClosest ? statement.end : offset;
        }
        const bool needsGap = offset > byteOrderMarkSize(m_text) && !lineBefore(offset).empty();
        return withLines(offset, (needsGap ? m_lineBreak : "") + tomlHeader(table) + m_lineBreak + body);
    }

    /// The innermost one that holds the path, or would hold it, and the length of its own path.
    std::pair<const TomlNode*, size_t> enclosingInlineTable(const Strings& path) const {
        std::pair<const TomlNode*, size_t> found{nullptr, 0};
        const TomlNode* node = &m_root;
        for (size_t depth = 1; depth < path.size() && node; ++depth) {
            node = node->child(path[depth - 1]);
            if (node && node->kind == Kind::InlineTable)
                found = {node, depth};
        }
        return found;
    }

    std::string withInlineEntry(const TomlNode& table, std::span<const std::string> key,
                                const std::string& value) const {
        const std::string entry = tomlKey(key) + " = " + value;
        const std::vector<Statement> entries = valuesOf(table);
        if (entries.empty())
            return replaced(table.begin, table.end, "{ " + entry + " }");
        return replaced(entries.back().end, entries.back().end, ", " + entry);
    }

    std::string withoutInlineEntry(const TomlNode& table, std::span<const std::string> key) const {
        const std::vector<Statement> entries = valuesOf(table);
        const auto entry = llvm::find_if(entries, [&](const Statement& other) { return startsWith(other.path, key); });
        if (entry == entries.end())
            return m_text.str();
        if (entries.size() == 1)
            return replaced(table.begin, table.end, "{}");
        if (entry == entries.begin())
            return replaced(table.begin + 1, m_text.find(',', entry->end) + 1, "");
        return replaced(std::prev(entry)->end, entry->end, "");
    }

    StringRef m_text;
    const TomlNode& m_root;
    std::vector<Statement> m_statements;
    std::string m_lineBreak;
};

/// The edited text, if it holds exactly what it should.
Result<std::string> checked(std::string edited, const Contents& expected, const Strings& path) {
    if (const Result<TomlNode> root = parseToml(edited, projectFileName); root && contentsOf(*root) == expected)
        return edited;
    Diagnostic error = makeError(
        "cannot-edit", msg("'%1' cannot be changed without changing something else", validUtf8(tomlKey(path))),
        {std::string(projectFileName)});
    error.fix = msg("Make the change in the file's text.");
    return error;
}

Result<std::string> removePath(std::string text, const Strings& path) {
    Result<TomlNode> root = parseToml(text, projectFileName);
    if (!root)
        return root.error();
    Contents expected = contentsOf(*root);
    std::erase_if(expected, [&](const auto& entry) { return startsWith(entry.first, path); });
    while (root) {
        std::string shorter = Editor(text, *root).removeLastPiece(path);
        if (shorter.size() >= text.size())
            break;
        text = std::move(shorter);
        root = parseToml(text, projectFileName);
    }
    return checked(std::move(text), expected, path);
}

} // namespace

Result<std::string> applyEdit(std::string_view text, const SettingEdit& edit) {
    Strings path = edit.table;
    path.push_back(edit.key);
    if (!edit.value)
        return removePath(std::string(text), path);

    const Result<TomlNode> root = parseToml(text, projectFileName);
    if (!root)
        return root.error();
    const Contents before = contentsOf(*root);
    Contents expected = before;
    expected[path] = tomlValue(*edit.value);
    if (expected == before)
        return std::string(text);
    return checked(Editor(text, *root).set(path, *edit.value), expected, path);
}

Result<std::string> applyEdits(std::string_view text, const std::vector<SettingEdit>& edits) {
    Result<std::string> result = std::string(text);
    for (const SettingEdit& edit : edits)
        if (result)
            result = applyEdit(*result, edit);
    return result;
}

Result<std::string> addTable(std::string_view text, const Strings& table) {
    const Result<TomlNode> root = parseToml(text, projectFileName);
    if (!root)
        return root.error();
    const Editor editor(text, *root);
    if (const TomlNode* present = editor.find(table); present && present->isTable())
        return std::string(text);
    return checked(editor.add(table), contentsOf(*root), table);
}

Result<std::string> renameTable(std::string_view text, const Strings& table, const std::string& name) {
    const Result<TomlNode> root = parseToml(text, projectFileName);
    if (!root)
        return root.error();
    const auto renamed = [&](Strings path) {
        if (startsWith(path, table))
            path[table.size() - 1] = name;
        return path;
    };
    Contents expected;
    for (const auto& [path, value] : contentsOf(*root))
        expected[renamed(path)] = value;
    std::string edited(text);
    const std::vector<Statement> statements = statementsOf(text, *root);
    for (const Statement& statement : llvm::reverse(statements))
        if (!statement.value && startsWith(statement.path, table)) {
            const size_t begin = text.find('[', statement.begin);
            edited.replace(begin, text.find(']', begin) + 1 - begin, tomlHeader(renamed(statement.path)));
        }
    return checked(std::move(edited), expected, table);
}

Result<std::string> removeTable(std::string_view text, const Strings& table) {
    return removePath(std::string(text), table);
}

} // namespace fatline
