#include "core/options/shell_words.h"

#include <llvm/ADT/StringExtras.h>

namespace fatline {
namespace {

using llvm::StringRef;
using Variables = std::map<std::string, std::string>;

char takeCharacter(StringRef& text) {
    const char first = text.front();
    text = text.drop_front();
    return first;
}

/// `rest` starts behind the opening quote.
bool takeDoubleQuoted(StringRef& rest, const Variables& variables, std::string& word) {
    while (!rest.consume_front("\"")) {
        if (rest.empty() || rest.front() == '`')
            return false;
        if (rest.consume_front("$")) {
            const StringRef name = rest.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; });
            const auto variable = variables.find(name.str());
            if (variable == variables.end())
                return false;
            word += variable->second;
            rest = rest.drop_front(name.size());
            continue;
        }
        if (rest.size() > 1 && StringRef("$`\"\\").contains(rest[1]))
            rest.consume_front("\\");
        word += takeCharacter(rest);
    }
    return true;
}

bool takeWord(StringRef& rest, const Variables& variables, std::string& word) {
    if (rest.starts_with("#") || rest.starts_with("~"))
        return false;
    while (!rest.empty() && rest.front() != ' ') {
        const char next = takeCharacter(rest);
        if (next == '"') {
            if (!takeDoubleQuoted(rest, variables, word))
                return false;
        } else if (next == '\'' && rest.contains('\'')) {
            word += rest.split('\'').first;
            rest = rest.split('\'').second;
        } else if (next == '\\' && !rest.empty()) {
            word += takeCharacter(rest);
        } else if (StringRef("$`'\\;&|<>()*?[{\t\n").contains(next)) {
            return false;
        } else {
            word += next;
        }
    }
    return true;
}

} // namespace

std::optional<Strings> shellWords(std::string_view line, const Variables& variables) {
    Strings words;
    for (StringRef rest = line; !(rest = rest.ltrim(' ')).empty();)
        if (!takeWord(rest, variables, words.emplace_back()))
            return std::nullopt;
    return words.empty() ? std::nullopt : std::optional(words);
}

} // namespace fatline
