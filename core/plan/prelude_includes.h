#pragma once

#include "core/plan/job.h"

#include <span>

namespace fatline {

struct LeadingInclude {
    std::string spelling; ///< with its quotes or angle brackets
    int line = 0;
    size_t end = 0; ///< the offset of the next line

    std::string name() const { return spelling.substr(1, spelling.size() - 2); }
};

/// The #include lines that a source begins with, up to anything else but a comment.
std::vector<LeadingInclude> leadingIncludes(std::string_view text);

/// The text of one prelude's header, and where each of its lines comes from.
struct PreludeLayer {
    struct Place {
        int sourceLine = 0;
        Strings headers; ///< "file:line", from the outermost
    };

    std::string header;
    std::vector<Place> places;
    std::string besideFolder; ///< the source's, if one of the headers is found there
};

/// Leading includes in two layers. Templates can be instantiated early only in the first: one in the user's own header
/// must see the overloads that a source declares later.
struct PreludeLayers {
    /// The installed headers that are read before any of the user's text, also those that the user's first header
    /// begins with.
    PreludeLayer installed;
    PreludeLayer own; ///< the rest
};

PreludeLayers preludeLayers(const Job& job, std::span<const LeadingInclude> includes, const std::string& projectFolder);

} // namespace fatline
