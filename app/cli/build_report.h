#pragma once

#include "app/cli/command.h"
#include "core/build/build_event.h"

namespace fatline::cli {

struct ReportOptions {
    bool keepGoing = false;
    bool verifies = false;
    bool verbose = false;           ///< each job's command and reason, and its tool's own text
    bool listsOutputs = true;       ///< with a closing line
    bool usesStandardError = false; ///< leaves standard output to a program that runs next
    std::optional<RunOn> runOn;
};

/// Builds the project in the current folder, with progress and diagnostics for people, or events as JSON. Ctrl+C stops
/// it. Call it before any other thread starts.
BuildResult buildAndReport(const CommonOptions& common, const ReportOptions& options = {});

int exitStatus(const BuildResult& result);

} // namespace fatline::cli
