#pragma once

// What an import would write, and its account of how it got there.

#include "core/support/diagnostic.h"

namespace fatline {

enum class FlagOutcome { Kept, Translated, Dropped };

/// "kept", "translated" or "dropped", as in JSON.
std::string_view name(FlagOutcome outcome);

/// What became of one flag of the original build. A flag that fared alike in many commands is reported once.
struct FlagReport {
    std::string flag; ///< with its value: "-gencode arch=compute_80,code=sm_80"
    FlagOutcome outcome = FlagOutcome::Kept;
    std::string result; ///< in the words of a project file: `archs = ["sm_80"]`; empty if dropped
    std::string reason; ///< a sentence; empty if it is kept as it was
    Strings targets;

    bool operator==(const FlagReport&) const = default;
};

struct ImportDraft {
    std::string text;      ///< of the project file
    std::string localText; ///< of the local file, with this computer's compiler and SDKs; empty if none is needed
    Strings targets;
    size_t sourceCount = 0;
    std::vector<FlagReport> flags; ///< in the order first seen
    /// Warnings and notes: what could not be known, such as generated files, custom steps and links, and what is still
    /// wrong with the project file.
    Diagnostics diagnostics;

    bool operator==(const ImportDraft&) const = default;
};

} // namespace fatline
