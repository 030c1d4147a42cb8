#include "core/shortcuts/prelude/preprocessed_text.h"

#include "core/support/text.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace fatline {
namespace {

using llvm::StringRef;

struct LineMarker {
    StringRef file; ///< with its escapes
    StringRef flags;
};

std::optional<LineMarker> readMarker(StringRef directive) {
    if (directive.size() < 2 || directive[0] != ' ' || !llvm::isDigit(directive[1]))
        return std::nullopt;
    const auto [file, flags] = directive.split('"').second.rsplit('"');
    return LineMarker{file, flags};
}

} // namespace

SourceToken PreprocessedText::next() {
    SourceToken token = m_tokens.next();
    for (; token.kind == SourceToken::Kind::Directive; token = m_tokens.next())
        readDirective(token.text);
    m_hasTokensSinceDirective = true;
    return token;
}

void PreprocessedText::readDirective(StringRef directive) {
    if (std::exchange(m_hasTokensSinceDirective, false))
        m_pragmas.noteDeclarationsIn(m_place.file);
    if (const std::optional<LineMarker> marker = readMarker(directive)) {
        m_place.file = m_files.try_emplace(unescaped(marker->file), m_place.line).first->first;
        m_place.isSystemHeader = marker->flags.contains('3');
    } else if (directive == StringRef(nextLineMark).drop_front().drop_back()) {
        ++m_place.line;
    } else if (!directive.consume_front("pragma ") || !m_pragmas.follow(directive, m_place)) {
        refuse(Hazard::Kind::Pragma, directive.trim());
    }
}

void PreprocessedText::refuse(Hazard::Kind kind, StringRef subject) {
    m_hazard.add({kind, m_place.line, m_place.file.str(), subject.str()});
}

Hazard PreprocessedText::hazard() const {
    Hazard first = m_hazard;
    first.add(m_pragmas.unpaired());
    return first;
}

bool entersFile(StringRef text) {
    return llvm::any_of(llvm::split(text, '\n'), [](StringRef line) {
        const auto marker = line.consume_front("#") ? readMarker(line) : std::nullopt;
        return marker && marker->flags.contains('1');
    });
}

} // namespace fatline
