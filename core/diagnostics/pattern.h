#pragma once

#include "core/support/text.h"

#include <llvm/Support/Regex.h>

namespace fatline {

/// A POSIX extended regular expression.
class Pattern {
public:
    Pattern(const std::string& expression) : m_regex(expression) {}
    Pattern(const char* expression) : m_regex(expression) {}

    bool isIn(std::string_view text) const { return m_regex.match(text); }

    /// The whole match, then each group.
    std::optional<Strings> find(std::string_view text) const {
        llvm::SmallVector<llvm::StringRef> groups;
        if (!m_regex.match(text, &groups))
            return std::nullopt;
        return Strings(groups.begin(), groups.end());
    }

private:
    llvm::Regex m_regex;
};

} // namespace fatline
