#pragma once

#include "core/store/records.h"

namespace fatline {

struct StaleCause {
    std::string reason; ///< empty if nothing changed
    std::string input;  ///< the portable name of another job's output, if that is what changed
};

/// Names the difference that best accounts for the others.
StaleCause describeChange(const std::vector<Facts>& before, const std::vector<Facts>& now);

/// Why a job with this Unrepeatable fact runs in every build.
std::string describeUnrepeatable(const Fact& fact);

} // namespace fatline
