#pragma once

#include "core/build/build_event.h"
#include "core/cmake/setup.h"
#include "core/launcher/progress.h"

namespace fatline::cmake {

struct BuildToolRun {
    ProcessResult process;
    std::set<std::string> heardOf; ///< the jobs that gave an event
    std::vector<Job> preludes;     ///< only the launchers know which there are
};

/// Runs Ninja or make, and passes on the events of the launchers below it. Their counts are the tool's, of commands.
Result<BuildToolRun> runBuildTool(Command command, const Setup& setup, Supervision supervision,
                                  const BuildListener& listener, std::stop_token stop);

/// A launcher's paths start at the build folder, and a plan's at the project's.
struct Rebase {
    std::string jobFolder, projectFolder;

    void operator()(std::string& path) const;
    void operator()(Diagnostic& diagnostic) const;
};

Rebase rebaseFor(const Setup& setup);

} // namespace fatline::cmake
