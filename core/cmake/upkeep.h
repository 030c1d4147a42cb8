#pragma once

// What the build tool is asked between builds.

#include "core/build/build_event.h"
#include "core/cmake/setup.h"
#include "core/graph/plan.h"

namespace fatline::cmake {

/// As far as the build tool can say without building.
std::vector<StaleJob> staleJobs(const Plan& plan);

/// Has the build tool clean each profile's folder, and counts the files that are gone.
Result<size_t> cleanProject(const Project& project);

/// The profiles' build folders that Fatline has configured, each once.
std::vector<Place> configuredPlaces(const Project& project);

} // namespace fatline::cmake
