#pragma once

#include "core/support/origin.h"
#include "core/support/setting_edit.h"

namespace fatline {

enum class Severity { Error, Warning, Note };

std::string_view name(Severity severity);

struct DiagnosticNote {
    std::string message;
    SourceLocation location;

    bool operator==(const DiagnosticNote&) const = default;
};

/// A replacement that clang suggests. Columns count bytes, and the end is exclusive.
struct FixIt {
    SourceLocation begin;
    int endLine = 0;
    int endColumn = 0;
    std::string replacement;

    bool operator==(const FixIt&) const = default;
};

/// The one type for every problem, whether a setting, a compiler or a check found it.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string code; ///< stable and kebab-case
    std::string message;
    SourceLocation location;
    std::vector<DiagnosticNote> notes;

    std::string explanation;
    std::string fix;
    std::vector<SettingEdit> edits; ///< carry out `fix`, where settings can
    bool tried = false;             ///< they were seen to work
    std::vector<FixIt> fixIts;

    std::string target;
    std::string stage;
    Strings archs;      ///< the GPUs it was seen on
    std::string seenOn; ///< for people: "gfx1030 only", "host only", "everywhere"
    Strings jobs;
    std::string toolText; ///< what the tool printed, unchanged

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

Diagnostic makeError(std::string code, std::string message, SourceLocation location = {});
Diagnostic makeWarning(std::string code, std::string message, SourceLocation location = {});
Diagnostic makeNote(std::string code, std::string message, SourceLocation location = {});

bool hasErrors(const Diagnostics& diagnostics);

} // namespace fatline
