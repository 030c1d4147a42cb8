#include "core/support/source_tokens.h"

#include "core/support/text.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace fatline {
namespace {

using Kind = SourceToken::Kind;
using llvm::StringRef;

bool isWordCharacter(char c) {
    return llvm::isAlnum(c) || c == '_' || c == '$' || !llvm::isASCII(c);
}

size_t lengthThrough(StringRef text, StringRef end, size_t from) {
    return std::min(text.find(end, from), text.size()) + end.size();
}

} // namespace

/// With the lines that continue it.
size_t SourceTokens::lineLength() const {
    size_t end = m_rest.find('\n');
    while (end != StringRef::npos && m_rest.take_front(end).rtrim('\r').ends_with("\\"))
        end = m_rest.find('\n', end + 1);
    return end;
}

size_t SourceTokens::quotedLength() const {
    size_t end = 1;
    while (end < m_rest.size() && m_rest[end] != m_rest.front() && m_rest[end] != '\n')
        end += m_rest[end] == '\\' ? 2 : 1;
    return end + (end < m_rest.size() && m_rest[end] != '\n');
}

void SourceTokens::skipBlanks() {
    while (!m_rest.empty()) {
        if (llvm::isSpace(m_rest.front())) {
            m_atLineStart |= m_rest.front() == '\n';
            m_rest = m_rest.drop_front();
        } else if (m_rest.starts_with("//")) {
            m_rest = m_rest.substr(lineLength());
        } else if (m_rest.starts_with("/*")) {
            m_rest = m_rest.substr(lengthThrough(m_rest, "*/", 2));
        } else if (!m_rest.consume_front(byteOrderMark)) {
            return;
        }
    }
}

SourceToken SourceTokens::take(Kind kind, size_t length) {
    const SourceToken token{kind, m_rest.take_front(length)};
    m_rest = m_rest.substr(length);
    return token;
}

SourceToken SourceTokens::next() {
    skipBlanks();
    if (m_rest.empty())
        return {};
    if (std::exchange(m_atLineStart, false) && m_rest.consume_front("#"))
        return take(Kind::Directive, lineLength());
    const char first = m_rest.front();
    if (first == '"' || first == '\'')
        return take(Kind::Literal, quotedLength());
    if (!isWordCharacter(first))
        return take(Kind::Mark, m_rest.starts_with("::") || m_rest.starts_with("->") ? 2 : 1);

    const bool isNumber = llvm::isDigit(first);
    size_t length = 1;
    while (length < m_rest.size() &&
           (isWordCharacter(m_rest[length]) || (isNumber && (m_rest[length] == '\'' || m_rest[length] == '.'))))
        ++length;
    if (m_rest.substr(length).starts_with("\"") &&
        llvm::is_contained({"R", "LR", "uR", "UR", "u8R"}, m_rest.take_front(length))) {
        const std::string end = ")" + m_rest.slice(length + 1, m_rest.find('(')).str() + "\"";
        return take(Kind::Literal, lengthThrough(m_rest, end, length));
    }
    return take(isNumber ? Kind::Literal : Kind::Word, length);
}

} // namespace fatline
