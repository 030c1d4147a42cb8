#pragma once

// Each takes a plan without errors. The build files take its plainJobs(), to whose inputs the caller may add.

#include "core/graph/plan.h"
#include "core/support/result.h"

namespace fatline {

/// Runs every job, one after another.
std::string shellScript(const Plan& plan, const std::vector<Job>& jobs);

/// Fails for a line break in a command, which Ninja cannot spell.
Result<std::string> ninjaFile(const Plan& plan, const std::vector<Job>& jobs);

/// Builds in CMake's own folder.
std::string cmakeProject(const Plan& plan, const std::vector<Job>& jobs);

/// One driver command for each source of each target, and for the project's headers, as the host sees them.
std::string compileCommands(const Plan& plan);

/// The same as one arch sees them, or the host for an empty one. It serves CMake's projects too. The plan must have
/// no preludes.
std::string commandsForClangd(const Plan& plan, const std::string& arch);

/// The whole graph, as the preview shows it.
std::string dotGraph(const Plan& plan);

} // namespace fatline
