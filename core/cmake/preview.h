#pragma once

#include "core/cmake/forecast.h"
#include "core/graph/plan.h"

namespace fatline::cmake {

/// One target's commands, each with its forecast.
struct ForeseenTarget {
    const Target* target = nullptr;
    std::vector<std::pair<const BuildCommand*, std::shared_ptr<const Forecast>>> commands;
};

/// What can be said of a build folder without its targets.
CMakeBuild describeFolder(const Setup& setup, const Configured& configured);

/// The plan of a folder that is configured. With a `sideFolder` it is one to be run beside the build: see PlanOptions.
Plan foresee(const Setup& setup, const Configured& configured, const CodeModel& model, const Goal& goal,
             PlanDetail detail, std::stop_token stop, const std::string& sideFolder = {});

/// Configures if need be, and foresees.
Plan planProject(const Project& project, const Selection& selection, const ConfigureOptions& options, PlanDetail detail,
                 std::stop_token stop, const std::string& sideFolder = {});

/// The id of a job of the command that makes `output`, which is whole.
std::string jobId(const Setup& setup, const std::string& output, const std::string& step);

} // namespace fatline::cmake
