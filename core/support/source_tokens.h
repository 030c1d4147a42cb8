#pragma once

#include <llvm/ADT/StringRef.h>

namespace fatline {

struct SourceToken {
    enum class Kind { End, Word, Literal, Mark, Directive };

    Kind kind = Kind::End;
    llvm::StringRef text; ///< of a directive, all that follows the '#'

    explicit operator bool() const { return kind != Kind::End; }
    bool is(llvm::StringRef other) const { return text == other && kind != Kind::Directive; }
    bool isWord() const { return kind == Kind::Word; }
};

/// Cuts C or C++ text into tokens, and skips comments. Each mark is one character, except "::" and "->".
class SourceTokens {
public:
    explicit SourceTokens(llvm::StringRef text) : m_rest(text) {}

    SourceToken next();

private:
    void skipBlanks();
    SourceToken take(SourceToken::Kind kind, size_t length);
    size_t lineLength() const;
    size_t quotedLength() const;

    llvm::StringRef m_rest;
    bool m_atLineStart = true;
};

} // namespace fatline
