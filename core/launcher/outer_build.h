#pragma once

#include "core/support/text.h"

namespace fatline {

/// The run of make or Ninja that started this process.
struct OuterBuild {
    std::string tool;   ///< "make" or "ninja"; empty if there is none, or the system cannot tell
    std::string run;    ///< differs from run to run; empty likewise
    std::string folder; ///< that of the outermost make
    unsigned jobs = 0;  ///< its -j; 0 if that sets no limit
};

OuterBuild findOuterBuild();

/// True once in each run for each subject, and always outside a build.
bool isFirstInBuild(const OuterBuild& build, const std::string& subject);

/// Where this user's `fatline cc` processes meet: a folder of the cache.
std::string launcherFolder();

} // namespace fatline
