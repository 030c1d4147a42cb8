#pragma once

// What only a CMake project can do. Plan, build, run and clean are the same as for any other.

#include "core/cmake/after_build.h"
#include "core/session/session.h"

namespace fatline::session {

/// Brings the build folder up to date with the settings, so that CMake's own commands build with them too.
Plan configure(const ProjectRequest& request, bool emptiesCache,
               const std::function<void(std::string_view)>& onOutput = {}, std::stop_token stop = {});

/// Writes the selection's GPUs and overrides into the project file, below its profile if it has one.
Status saveSelection(const ProjectRequest& request);

// Neither builds.
AfterBuildResult test(const ProjectRequest& request, const TestOptions& options, std::stop_token stop = {});
AfterBuildResult install(const ProjectRequest& request, const std::string& prefix, std::stop_token stop = {});

/// Fails unless the project can be read, and is CMake's.
Status requireCMake(const ProjectRequest& request);

} // namespace fatline::session
