#pragma once

#include "core/graph/job.h"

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

/// One #include of a prelude's header, and where it comes from.
struct PreludeLine {
    std::string spelling;
    int sourceLine = 0;
    /// "file:line" of the user's headers that begin with it, from the outermost. Empty for a line of the source itself.
    Strings headers;
    size_t end = 0;           ///< the bytes of the source that are done once this line is
    std::string besideFolder; ///< the source's, if the header is found there

    bool operator==(const PreludeLine&) const = default;
};

/// How many lines of each layer are taken.
struct PreludeExtent {
    size_t installed = 0;
    size_t own = 0;
};

/// Leading includes in two layers. Templates can be instantiated early only in the first: one in the user's own header
/// must see the overloads that a source declares later.
struct PreludeLines {
    /// The installed headers that are read before any of the user's text: the source's, then those that the user's
    /// first header begins with.
    std::vector<PreludeLine> installed;
    std::vector<PreludeLine> own; ///< the rest

    /// How many of the installed lines are the source's.
    size_t directCount() const;
    PreludeExtent wholeExtent() const { return {installed.size(), own.size()}; }
    /// The folder that the own layer needs on its search path; empty if none.
    std::string besideFolder(const PreludeExtent& extent) const;
    /// How many bytes of the source need not be read behind that much of the prelude.
    size_t skippedBytes(const PreludeExtent& extent) const;
};

PreludeLines preludeLines(const Job& job, std::span<const LeadingInclude> includes, const std::string& projectFolder);

std::string headerText(std::span<const PreludeLine> lines);

/// Whether the folder is the first in which the job looks for a quoted header anyway.
bool isSearchedFirst(const Job& job, const std::string& folder);

} // namespace fatline
