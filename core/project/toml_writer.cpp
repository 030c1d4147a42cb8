#include "core/project/toml_writer.h"

#include "core/project/glob.h"
#include "core/project/text_edit.h"
#include "core/project/toml_outline.h"

#include <llvm/ADT/StringExtras.h>

namespace fatline {
namespace {

using llvm::StringRef;

std::string quotedText(std::string_view text) {
    constexpr StringRef special = "\"\\\b\t\n\f\r";
    constexpr StringRef escapes = "\"\\btnfr";
    std::string result = "\"";
    for (const char c : text) {
        if (const size_t index = special.find(c); index != StringRef::npos)
            result += {'\\', escapes[index]};
        else if (static_cast<unsigned char>(c) < ' ' || c == '\x7f')
            result += "\\u00" + llvm::toHex(StringRef(&c, 1));
        else
            result += c;
    }
    return result + '"';
}

/// An item of a list, with the comments above it and after it.
struct Item {
    std::string value;
    std::string spelling;
    Strings above;
    std::string after; ///< with the space before it
};

/// A list taken apart so that it can be put together with other items.
struct ListLayout {
    std::vector<Item> items;
    std::string afterBracket;
    Strings atEnd;
};

ListLayout layoutOf(StringRef text, const TomlNode& list) {
    ListLayout layout;
    size_t position = list.begin + 1;
    const auto readCommentsUpTo = [&](size_t end) {
        llvm::SmallVector<StringRef> lines;
        text.slice(position, end).split(lines, '\n');
        Strings ownLines;
        for (const StringRef& line : lines) {
            const size_t hash = line.find('#');
            if (hash == StringRef::npos)
                continue;
            if (&line != lines.begin())
                ownLines.push_back(line.substr(hash).rtrim('\r').str());
            else
                (layout.items.empty() ? layout.afterBracket : layout.items.back().after) =
                    line.substr(line.take_front(hash).rtrim().size()).rtrim('\r').str();
        }
        return ownLines;
    };
    for (const TomlNode& node : list.children) {
        Strings above = readCommentsUpTo(node.begin);
        layout.items.push_back({node.text, text.slice(node.begin, node.end).str(), std::move(above)});
        if (node.kind != TomlNode::Kind::String)
            layout.items.back().spelling = quotedText(node.text);
        position = node.end;
    }
    layout.atEnd = readCommentsUpTo(list.end - 1);
    return layout;
}

std::string indentAt(StringRef text, size_t offset) {
    return text.substr(lineBegin(text, offset)).take_while([](char c) { return c == ' ' || c == '\t'; }).str();
}

std::string rewrittenList(StringRef text, const TomlNode& old, const Strings& values) {
    ListLayout layout = layoutOf(text, old);
    std::vector<Item> items;
    for (const std::string& value : values) {
        auto kept = std::ranges::find(layout.items, value, &Item::value);
        // Callers know an item in its tidy form.
        if (kept == layout.items.end())
            kept = llvm::find_if(layout.items, [&](const Item& item) {
                return tidyPath(item.value) == value || item.value == "-D" + value || item.value == "-l" + value;
            });
        items.push_back(kept == layout.items.end() ? Item{} : *kept);
        if (items.back().value != value || value.empty())
            items.back().spelling = quotedText(value);
        if (kept != layout.items.end())
            layout.items.erase(kept);
    }
    if (!text.slice(old.begin, old.end).contains('\n'))
        return "[" + llvm::join(llvm::map_range(items, [](const Item& item) { return item.spelling; }), ", ") + "]";

    const std::string lineBreak(lineBreakOf(text));
    const std::string outer = indentAt(text, old.begin);
    const bool hasOwnIndent = !old.children.empty() && old.children.back().location.line > old.location.line;
    const std::string indent = lineBreak + (hasOwnIndent ? indentAt(text, old.children.back().begin) : outer + "    ");
    std::string result = "[" + layout.afterBracket;
    for (const Item& item : items) {
        for (const std::string& comment : item.above)
            result += indent + comment;
        result += indent + item.spelling + "," + item.after;
    }
    for (const std::string& comment : layout.atEnd)
        result += indent + comment;
    return result + lineBreak + outer + "]";
}

} // namespace

std::string tomlValue(const SettingValue& value) {
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* text = std::get_if<std::string>(&value))
        return quotedText(*text);
    return "[" + llvm::join(llvm::map_range(std::get<Strings>(value), quotedText), ", ") + "]";
}

std::string tomlKey(std::span<const std::string> path) {
    Strings parts;
    for (const std::string& name : path) {
        const bool isBare = llvm::all_of(name, [](char c) { return llvm::isAlnum(c) || c == '_' || c == '-'; });
        parts.push_back(isBare && !name.empty() ? name : quotedText(name));
    }
    return join(parts, ".");
}

std::string tomlHeader(const Strings& table) {
    return "[" + tomlKey(table) + "]";
}

std::string_view lineBreakOf(std::string_view text) {
    return text.substr(0, lineEnd(text, 0)).ends_with("\r\n") ? "\r\n" : "\n";
}

std::string rewrittenValue(std::string_view text, const TomlNode& old, const SettingValue& value) {
    if (const auto* items = std::get_if<Strings>(&value); items && old.kind == TomlNode::Kind::Array)
        return rewrittenList(text, old, *items);
    if (const auto* word = std::get_if<std::string>(&value))
        if (old.kind == TomlNode::Kind::Integer && word->size() == 1 && llvm::isDigit(word->front()))
            return *word;
    return tomlValue(value);
}

} // namespace fatline
