#pragma once

#include "core/support/text.h"

namespace fatline {

struct LeadingInclude {
    std::string spelling; ///< with its quotes or angle brackets
    int line = 0;
    size_t end = 0; ///< the offset of the next line

    std::string name() const { return spelling.substr(1, spelling.size() - 2); }
};

/// The #include lines that a source begins with, up to anything else but a comment.
std::vector<LeadingInclude> leadingIncludes(std::string_view text);

/// The line that stands for it in a prelude's header.
std::string includeLine(const LeadingInclude& include);

} // namespace fatline
