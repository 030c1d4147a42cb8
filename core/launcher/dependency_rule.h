#pragma once

#include "core/graph/job.h"
#include <llvm/ADT/StringRef.h>

namespace fatline {

/// The dependency file that the user's command asks for.
struct DependencyRule {
    std::string path;
    Strings targets; ///< as make is to read them
    bool listsSystemHeaders = false;
    bool hasPhonyTargets = false;
};

/// Takes the options for a dependency file off a `-cc1` job. None if it had none.
std::optional<DependencyRule> takeDependencyRule(Job& job);

/// Removes the files that the job found in a system folder. One that could as well be the user's stays.
void dropSystemHeaders(Strings& files, const Job& job);

/// `files` begins with the source.
std::string dependencyText(const DependencyRule& rule, const Strings& files);

std::string escapedForMake(llvm::StringRef path);

} // namespace fatline
