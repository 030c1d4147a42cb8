#pragma once

// What one line of a tool's output is, without regard to the lines around it.

#include "core/support/diagnostic.h"

namespace fatline {

struct ToolLine {
    enum class Kind {
        Other,
        Problem,     ///< starts a diagnostic
        Note,        ///< belongs to the diagnostic before it
        Detail,      ///< lld's ">>> referenced by …"
        Context,     ///< belongs to the diagnostic after it: "In file included from …"
        Excerpt,     ///< a source line or its caret
        FixIt,       ///< from -fdiagnostics-parseable-fixits
        Summary,     ///< "1 error generated when compiling for gfx90a."; `message` is the arch
        Trailer,     ///< says only that something before it failed
        CrashReport, ///< clang's request for a bug report, which ordinary ptxas errors get too
        Crash,       ///< proof of a real crash; `message` is the signal, if it is named
    };

    Kind kind = Kind::Other;
    Severity severity = Severity::Error;
    std::string code;
    std::string message;
    SourceLocation location;
    std::vector<DiagnosticNote> notes;
    FixIt fixIt;
};

ToolLine readToolLine(std::string_view line);

/// From "file:line" or "file:line:column"; an empty file if the text is neither.
SourceLocation parseLocation(std::string_view text);

/// The symbol that a linker's undefined-symbol or duplicate-symbol message is about.
std::string symbolIn(std::string_view message);

} // namespace fatline
