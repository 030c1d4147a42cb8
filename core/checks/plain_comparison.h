#pragma once

#include "core/support/result.h"

namespace fatline {

/// What `--verify` reports if Fatline's file is not like the plain driver's, or cannot be compared with it.
std::optional<Diagnostic> compareWithPlain(const std::string& ourPath, const std::string& plainPath,
                                           const std::string& shownAs, bool isInParts);

/// For a plain compile or link that failed where Fatline's succeeded.
Diagnostic plainFails(const std::string& shownAs, const std::string& printed);

} // namespace fatline
