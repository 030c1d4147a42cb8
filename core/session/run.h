#pragma once

#include "core/session/session.h"

#include <span>

namespace fatline::session {

struct RunRequest {
    Strings arguments;
    std::map<std::string, std::string> environment;
    std::string workingFolder; ///< from the project's
    Strings prefix;            ///< a command that starts the program: {"mpirun", "-n", "4"}
    std::string inputFile;     ///< its standard input; from the project's folder

    /// False unless it is NAME=VALUE.
    bool addVariable(std::string_view assignment);
};

struct RunResult {
    int exitCode = 0;
    bool stopped = false;
    Diagnostics diagnostics; ///< whether it offloaded, and why not
};

/// The executable that Run means: the one selected, or the only one.
Result<PlannedTarget> runnableTarget(const Plan& plan, const Selection& selection);

Command commandToRun(const Plan& plan, const PlannedTarget& target, const RunRequest& request);

/// Runs a target that is already built. `options.onOutput` receives what it prints.
RunResult run(const Plan& plan, const PlannedTarget& target, const RunRequest& request, const ProcessOptions& options);

/// The same for the project as it is on disk.
RunResult runProgram(const ProjectRequest& project, const RunRequest& request,
                     const std::function<void(std::string_view)>& onOutput, const std::stop_token& stop);

struct KnownPrefix {
    std::string_view line;
    bool needsTerminal = false;
};

/// Launchers, debuggers, sanitizers and profilers.
std::span<const KnownPrefix> knownPrefixes();
/// The lines of those that are installed.
Strings installedPrefixes(const std::stop_token& stop);
/// Whether one of its words is a debugger.
bool needsTerminal(const Strings& prefix);

} // namespace fatline::session
