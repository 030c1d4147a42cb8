#include "core/shortcuts/parts/ir_text.h"

#include "core/options/option.h"

#include <llvm/ADT/StringMap.h>

namespace fatline {
namespace {

using llvm::StringRef;
using Kind = IrEntity::Kind;

bool isInName(char c) {
    return llvm::isAlnum(c) || c == '.' || c == '_' || c == '$' || c == '-';
}

/// A quote inside a text is always written as \22.
size_t endOfQuoted(StringRef text, size_t opening) {
    return std::min(text.find('"', opening + 1), text.size() - 1) + 1;
}

/// `text` starts with its sign.
StringRef nameAt(StringRef text) {
    return text.take_front(text.substr(1).starts_with('"') ? endOfQuoted(text, 1)
                                                           : 1 + text.substr(1).take_while(isInName).size());
}

void forEachName(StringRef text, llvm::function_ref<void(StringRef)> visit) {
    for (size_t at = 0; (at = text.find_first_of("@%#!\";", at)) != StringRef::npos;)
        if (text[at] == '"') {
            at = endOfQuoted(text, at);
        } else if (text[at] == ';') {
            at = text.find('\n', at);
        } else {
            const StringRef name = nameAt(text.substr(at));
            visit(name);
            at += name.size();
        }
}

void takeLinkage(IrEntity& entity, StringRef rest) {
    for (;; rest = rest.split(' ').second)
        if (const StringRef word = rest.split(' ').first;
            isAmong(word, "private internal available_externally linkonce linkonce_odr weak weak_odr common appending "
                          "extern_weak external"))
            entity.linkage = word;
        else if (isAmong(word, "hidden protected"))
            entity.visibility = word;
        else if (word != "dso_local")
            break;
    entity.rest = rest;
}

std::optional<IrEntity> entityOf(StringRef text) {
    IrEntity entity{.text = text};
    if (text.starts_with("define ") || text.starts_with("declare ")) {
        entity.kind = text.starts_with("define ") ? Kind::Function : Kind::Declaration;
        forEachName(text.split('\n').first, [&](StringRef name) {
            if (entity.name.empty() && name.starts_with('@'))
                entity.name = name;
        });
        takeLinkage(entity, text.split(' ').second);
        return entity;
    }
    const bool isGroup = text.consume_front("attributes ");
    entity.name = nameAt(text);
    text = text.substr(entity.name.size());
    if (!text.consume_front(" = "))
        return std::nullopt;
    if (entity.name.starts_with('@')) {
        takeLinkage(entity, text);
        entity.kind = entity.linkage.starts_with("extern") ? Kind::Declaration
                      : entity.has("alias")                ? Kind::Alias
                                                           : Kind::Variable;
        return entity.has("ifunc") ? std::nullopt : std::optional(entity);
    }
    if (entity.name.starts_with('!') && entity.name.size() > 1)
        entity.kind = llvm::isDigit(entity.name[1]) ? Kind::Metadata : Kind::NamedMetadata;
    else if (isGroup || entity.name.starts_with('%'))
        entity.kind = isGroup ? Kind::Attributes : Kind::Type;
    else
        return std::nullopt;
    return entity;
}

} // namespace

bool IrEntity::has(StringRef word) const {
    for (const StringRef each : llvm::split(rest, ' '))
        if (each == word || each.starts_with('@') || isAmong(each, "global constant alias ifunc"))
            return each == word;
    return false;
}

std::string IrEntity::withoutValue() const {
    const StringRef keyword = has("constant") ? "constant " : "global ";
    size_t end = rest.find(keyword) + keyword.size();
    for (int depth = 0;
         end < rest.size() && (depth > 0 || rest[end] != ' ' || rest.substr(end).starts_with(" addrspace("));) {
        depth += StringRef("[{<(").contains(rest[end]) - StringRef("]}>)").contains(rest[end]);
        end = rest[end] == '"' ? endOfQuoted(rest, end) : end + 1;
    }
    const StringRef alignment = rest.rsplit(", align ").second.take_while(llvm::isDigit);
    return rest.take_front(end).str() + (alignment.empty() ? "" : ", align " + alignment.str());
}

IrText IrText::read(StringRef text) {
    IrText module;
    while (!text.empty()) {
        const size_t end = text.starts_with("define ") ? text.find("\n}\n") : StringRef::npos;
        const StringRef item = text.take_front(end == StringRef::npos ? text.find('\n') : end + 2);
        text = text.substr(item.size() + 1);
        if (item.starts_with("target "))
            module.targetLines += item.str() + "\n";
        else if (item.empty() || item.starts_with(';') || item.starts_with('$') || item.starts_with("source_filename"))
            continue;
        else if (const std::optional<IrEntity> entity = entityOf(item))
            module.entities.push_back(*entity);
        else if (module.strangeLine.empty())
            module.strangeLine = item;
    }
    llvm::StringMap<size_t> indices;
    for (const auto& [index, entity] : llvm::enumerate(module.entities))
        indices[entity.name] = index;
    for (IrEntity& entity : module.entities)
        forEachName(entity.text, [&](StringRef name) {
            const bool isCall = name.end() != entity.text.end() && *name.end() == '(';
            entity.callsIndirectly |= isCall && name.starts_with('%');
            if (const auto found = indices.find(name); found != indices.end())
                entity.mentions.push_back({name, found->second, isCall});
        });
    return module;
}

std::optional<size_t> IrText::find(StringRef name) const {
    const auto found = std::ranges::find(entities, name, &IrEntity::name);
    return found == entities.end() ? std::nullopt : std::optional<size_t>(found - entities.begin());
}

} // namespace fatline
