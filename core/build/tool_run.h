#pragma once

#include "core/graph/job.h"
#include "core/process/process.h"
#include "core/store/records.h"

namespace fatline {

struct ToolRun {
    ProcessResult process;
    Strings dependencies;
    std::optional<Diagnostic> failure; ///< one that the tool does not report itself
    /// Those of the prelude that it ran with, whose headers the tool need not have opened.
    std::optional<std::vector<Facts>> preludeFacts;

    bool succeeded() const { return process.succeeded() && !failure; }
};

/// Runs a job's command somewhere.
using ToolStarter = std::function<ToolRun(const Job&)>;

/// Runs a job's command in `folder`, with no old output in its way and a temporary folder of its own.
ToolRun runTool(const Job& job, const std::string& folder, std::stop_token stop);

bool hasNothingToDo(const Job& job, const std::string& folder);

void addEnvironment(const Job& job, Command& command);

/// Also makes their folders.
Status removeOutputs(const Job& job, const std::string& folder);

} // namespace fatline
