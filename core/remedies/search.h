#pragma once

// A remedy that was seen to work needs no pattern. The failed job is run again with one change after another.

#include "core/remedies/experiment.h"

namespace fatline {

struct RemedyOptions {
    std::chrono::seconds budget{120};
    std::string failedSource; ///< where the last build failed, to look there first
};

struct Remedies {
    /// The errors in the order met. All but the last have a fix that was tried, and each fix builds on those before.
    /// If the build then passes, its warnings follow.
    Diagnostics diagnostics;
    bool buildPasses = false; ///< with all the fixes
    bool ranOutOfTime = false;
    bool stopped = false;
    size_t experiments = 0;
    std::string oldText, newText; ///< of the project file
};

Remedies searchRemedies(const Project& project, const std::string& text, const Selection& selection,
                        const RemedyOptions& options, std::stop_token stop);

} // namespace fatline
