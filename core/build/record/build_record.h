#pragma once

// What a build did, in one file that can be read on any computer. docs/launcher.md gives the format.

#include "core/build/build_event.h"
#include "core/graph/plan.h"
#include "core/support/result.h"

namespace fatline {

inline constexpr std::string_view recordFileName = "last-build.fatrec";

struct BuildRecord {
    /// Its folder and paths are those of the computer that built. Of a target's settings it has the name, the type, the
    /// model and the archs. Jobs have no origins.
    Plan plan;
    /// The final event of every job, in the order in which they ended.
    std::vector<BuildEvent> events;
    /// Its diagnostics have no edits and no fix-its.
    BuildResult result;

    std::chrono::system_clock::time_point started;
    std::string builtBy; ///< "fatline build", or the program that ran `fatline cc`: "ninja", "make"
    size_t passedThrough =
        0; ///< commands that `fatline cc` left to the compiler; a note among the diagnostics says why
    /// By job, where it did not run in the plan's folder, as under a recursive make.
    std::map<std::string, std::string> workingFolders;
};

/// Joins the file's entries into one build. What an earlier run of make or Ninja built counts as up to date. Entries
/// that are damaged are left out, with a warning among the result's diagnostics.
Result<BuildRecord> readBuildRecord(const std::string& path);

} // namespace fatline
