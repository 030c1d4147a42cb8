#pragma once

#include "core/support/diagnostic.h"
#include "core/support/message.h"

namespace fatline {

inline Diagnostic unknownKey(std::string_view key, const std::optional<std::string>& meant,
                             const SourceLocation& location) {
    return makeError("unknown-key",
                     meant ? msg("unknown key '%1'; did you mean '%2'?", key, *meant) : msg("unknown key '%1'", key),
                     location);
}

inline Diagnostic unknownTarget(std::string_view name, const Strings& known, const SourceLocation& location = {}) {
    const std::optional<std::string> meant = closestMatch(name, known);
    Diagnostic error = makeError("unknown-target",
                                 meant ? msg("there is no target '%1'; did you mean '%2'?", name, *meant)
                                       : msg("there is no target '%1'", name),
                                 location);
    if (!known.empty())
        error.fix = msg("Choose one of: %1.", join(known));
    return error;
}

inline Diagnostic unknownProfile(std::string_view name, const Strings& known) {
    const std::optional<std::string> meant = closestMatch(name, known);
    Diagnostic error =
        makeError("unknown-profile", meant ? msg("there is no profile '%1'; did you mean '%2'?", name, *meant)
                                           : msg("there is no profile '%1'", name));
    error.fix = known.empty() ? msg("Add a table [profiles.%1] to the project file.", name)
                              : msg("Choose one of: %1.", join(known));
    return error;
}

} // namespace fatline
