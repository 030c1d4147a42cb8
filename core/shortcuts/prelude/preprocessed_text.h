#pragma once

#include "core/shortcuts/prelude/hazard.h"
#include "core/shortcuts/prelude/pragmas.h"
#include "core/support/source_tokens.h"

#include <map>

namespace fatline {

/// Stands before each line of a prelude that is being examined, and comes through the preprocessor.
inline constexpr std::string_view nextLineMark = "#pragma fatline next\n";

/// Gives the tokens of a preprocessed prelude, and follows its line markers and pragmas on the way.
class PreprocessedText {
public:
    explicit PreprocessedText(llvm::StringRef text) : m_tokens(text) {}

    SourceToken next();
    const TextPlace& place() const { return m_place; }
    const PragmaState& pragmas() const { return m_pragmas; }
    void setInFunction(bool isInFunction) { m_place.isInFunction = isInFunction; }

    /// Records a hazard at the current place.
    void refuse(Hazard::Kind kind, llvm::StringRef subject);
    /// The first, once all is read.
    Hazard hazard() const;

    /// Each file that the markers name, with the first line of the prelude that reaches it.
    const std::map<std::string, int>& files() const { return m_files; }

private:
    void readDirective(llvm::StringRef directive);

    SourceTokens m_tokens;
    TextPlace m_place;
    PragmaState m_pragmas;
    Hazard m_hazard;
    std::map<std::string, int> m_files;
    bool m_hasTokensSinceDirective = false;
};

/// Whether the text has a marker that enters a file.
bool entersFile(llvm::StringRef text);

} // namespace fatline
