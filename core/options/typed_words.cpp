#include "core/options/typed_words.h"

#include <llvm/ADT/StringExtras.h>

#include <utility>

namespace fatline {

using llvm::StringRef;

// LLVM's GNU tokenizer takes a backslash between quotes for an escape, which would change '-DEOL="\n"'.
SplitLine splitAsShell(std::string_view line, size_t mostWords, bool isForMake) {
    Strings words;
    bool isInWord = false;
    char quote = 0;
    for (size_t at = 0; at < line.size() && words.size() <= mostWords; ++at) {
        const StringRef rest = line.substr(at);
        if (!quote && (llvm::isSpace(rest.front()) || rest.starts_with("\\\n"))) {
            isInWord = false;
            continue;
        }
        if (!std::exchange(isInWord, true))
            words.emplace_back();
        const bool escapes =
            rest.size() > 1 && rest[0] == '\\' && (!quote || (quote == '"' && StringRef("\"\\$`").contains(rest[1])));
        if (escapes) {
            words.back() += rest[1];
            at += isForMake && rest.starts_with("\\$$") ? 2 : 1;
        } else if (quote ? rest[0] == quote : rest[0] == '"' || rest[0] == '\'') {
            quote = quote ? '\0' : rest[0];
        } else {
            words.back() += rest[0];
        }
    }
    return {std::move(words), quote != 0};
}

std::optional<Strings> typedWords(const std::string& line) {
    SplitLine typed = splitAsShell(line, line.size(), /*isForMake=*/false);
    return typed.endsInQuote ? std::nullopt : std::optional(std::move(typed.words));
}

} // namespace fatline
