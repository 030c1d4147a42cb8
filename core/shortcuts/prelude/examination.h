#pragma once

#include "core/shortcuts/prelude/hazard.h"
#include "core/shortcuts/prelude/lines.h"
#include "core/store/basis.h"

#include <stop_token>

namespace fatline {

/// How much of a prelude is known to be safe.
struct Examination {
    bool isUsable = true; ///< false if not even what the compiler reads before the first line is
    PreludeExtent extent;
    Hazard hazard;          ///< why it is not all; none if it is
    std::string endsBefore; ///< the spelling of the first header that is left out
    /// "WHOLE=SPELLED" for each file whose path a precompiled header does not keep as the compiler spelled it.
    Strings respellings;
    std::shared_ptr<const Basis> basis;
};

enum class Examine { IfNeeded, OnlyRecall };

/// Runs the preprocessor over the lines, with the command that `job` shares with the prelude's other users, and
/// shortens them until all that is left is known to be safe. The answer is remembered while the files that were read
/// stay as they are. None if it is not known and may not be found out, or on a stop request.
std::optional<Examination> examinePrelude(const Job& job, const PreludeLines& lines, const std::string& folder,
                                          Examine examine, std::stop_token stop);

/// Forgets every examination.
void forgetExaminations();

} // namespace fatline
