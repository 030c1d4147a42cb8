#include "core/project/toml_tree.h"

#include "core/support/message.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>

#define TOML_HEADER_ONLY 1
#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES (fatline::maxTomlNesting)
// toml++ 3.3 asserts, or tells the optimiser to assume, things that some malformed headers break; it reports those
// headers properly once past the assertion.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

namespace fatline {
namespace {

using llvm::StringRef;

class Lines {
public:
    explicit Lines(std::string_view text) : m_text(text), m_starts{byteOrderMarkSize(text)} {
        for (size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1))
            m_starts.push_back(end + 1);
    }

    size_t count() const { return m_starts.size(); }
    StringRef line(size_t number) const { return m_text.substr(start(number)).split('\n').first; }
    StringRef text() const { return m_text; }

    /// toml++ counts columns in code points. Going on from the last position keeps a very long line linear.
    size_t offset(toml::source_position position) {
        if (position.line != m_last.line || position.column < m_last.column) {
            m_last = {position.line, 1};
            m_lastOffset = start(position.line);
        }
        for (; m_last.column < position.column && m_lastOffset < m_text.size(); ++m_last.column)
            m_lastOffset += llvm::getNumBytesForUTF8(m_text[m_lastOffset]);
        return std::min(m_lastOffset, m_text.size());
    }

private:
    size_t start(size_t number) const { return m_starts[std::clamp<size_t>(number, 1, count()) - 1]; }

    StringRef m_text;
    std::vector<size_t> m_starts;
    toml::source_position m_last{};
    size_t m_lastOffset = 0;
};

SourceLocation locationOf(toml::source_position position, std::string_view file) {
    return {std::string(file), static_cast<int>(position.line), static_cast<int>(position.column)};
}

TomlNode convert(const toml::node& node, Lines& lines, std::string_view file) {
    using enum TomlNode::Kind;
    TomlNode result;
    result.location = locationOf(node.source().begin, file);
    result.begin = lines.offset(node.source().begin);
    if (const toml::table* table = node.as_table()) {
        // toml++ also calls a table inline if a dotted key made it inside one.
        result.kind = table->is_inline() && lines.text().substr(result.begin).starts_with("{") ? InlineTable : Table;
        std::vector<std::pair<const toml::key*, const toml::node*>> entries;
        for (const auto& [key, value] : *table)
            entries.emplace_back(&key, &value);
        std::ranges::sort(entries, [](auto a, auto b) { return a.first->source().begin < b.first->source().begin; });
        for (const auto& [key, value] : entries) {
            const size_t keyBegin = lines.offset(key->source().begin);
            TomlNode& child = result.children.emplace_back(convert(*value, lines, file));
            child.key = key->str();
            child.keyLocation = locationOf(key->source().begin, file);
            child.keyBegin = keyBegin;
        }
    } else if (const toml::array* array = node.as_array()) {
        result.kind = Array;
        for (const toml::node& item : *array)
            result.children.push_back(convert(item, lines, file));
    } else {
        result.kind = node.is_string() ? String : node.is_integer() ? Integer : node.is_boolean() ? Boolean : Other;
    }
    result.end = lines.offset(node.source().end);
    if (node.is_value())
        result.text = node.is_string() ? node.as_string()->get() : lines.text().slice(result.begin, result.end).str();
    return result;
}

/// toml++ limits the nesting of values, but would follow a dotted key until the stack overflows.
size_t dotsOutsideQuotes(StringRef line) {
    size_t dots = 0;
    size_t most = 0;
    char quote = 0;
    for (size_t i = 0; i < line.size() && (quote || line[i] != '#'); ++i) {
        if (quote == '"' && line[i] == '\\')
            ++i;
        else if (quote)
            quote = line[i] == quote ? '\0' : quote;
        else if (line[i] == '"' || line[i] == '\'')
            quote = line[i];
        else if (line[i] == '.')
            most = std::max(most, ++dots);
        else if (line[i] == ',')
            dots = 0;
    }
    return most;
}

std::string fixForSyntaxError(StringRef description, StringRef line) {
    line = line.trim();
    const StringRef value = line.split('=').second.ltrim(" \t[");
    if (description.contains_insensitive("utf-8") || line.contains('\0'))
        return msg("Save the file as UTF-8.");
    if (line.contains('\r'))
        return msg("Save the file with LF or CRLF line endings.");
    if (line.starts_with("```"))
        return msg("Remove this Markdown fence.");
    if (line.starts_with("<<<<<<<") || line.starts_with("=======") || line.starts_with(">>>>>>>"))
        return msg("Resolve the merge conflict that left this marker.");
    if (line.contains("“") || line.contains("”") || line.contains("‘") || line.contains("’"))
        return msg("Replace the typographic quotes with straight ones.");
    if (line.contains("\u00a0"))
        return msg("Replace the no-break space on this line with a plain one.");
    if (line.contains('\\') && description.contains("escape"))
        return msg("Between double quotes a backslash starts an escape. Write paths with /, or use single quotes.");
    if (description.contains("redefine"))
        return msg("A key or a table can be written only once: merge the two.");
    if (line.starts_with("//") || line.starts_with(";"))
        return msg("Start a comment with #.");
    if (line.starts_with("[") && line.find_first_of(":/*+") != StringRef::npos && !line.contains('"'))
        return msg("Put a target ID or a path in quotes, as in [targets.app.device.\"gfx90a:xnack+\"].");
    if (!value.empty() && !value.starts_with("\"") && !value.starts_with("'") && !value.starts_with("{"))
        return msg("Put text in quotes, as in model = \"hip\". Only true, false and numbers go without.");
    if (!line.contains('=') && line.contains(": "))
        return msg("Write a setting as key = value.");
    if (description.contains("array"))
        return msg("Separate the items of a list with commas, and close it with ].");
    return {};
}

} // namespace

const TomlNode* TomlNode::child(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &TomlNode::key);
    return found == children.end() ? nullptr : &*found;
}

size_t byteOrderMarkSize(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

Diagnostic tooLarge(std::string_view file) {
    return makeError("project-too-large", msg("the file is larger than the limit of %1", formatBytes(maxTomlBytes)),
                     {std::string(file)});
}

Result<TomlNode> parseToml(std::string_view text, std::string_view file) {
    if (text.size() > maxTomlBytes)
        return tooLarge(file);
    Lines lines(text);
    for (size_t number = 1; number <= lines.count(); ++number)
        if (dotsOutsideQuotes(lines.line(number)) >= maxTomlNesting)
            return makeError("project-syntax", msg("a key has more than the limit of %1 parts", maxTomlNesting),
                             {std::string(file), static_cast<int>(number), 1});

    const toml::parse_result parsed = toml::parse(text);
    if (parsed)
        return convert(parsed.table(), lines, file);
    const toml::parse_error& failure = parsed.error();
    StringRef description = failure.description();
    if (description.starts_with("Error while parsing"))
        description = description.split(": ").second;
    Diagnostic error = makeError("project-syntax", msg("this is not valid TOML: %1", validUtf8(description)),
                                 locationOf(failure.source().begin, file));
    error.fix = fixForSyntaxError(failure.description(), lines.line(failure.source().begin.line));
    return error;
}

} // namespace fatline
