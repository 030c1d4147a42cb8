#pragma once

// What passes between a build and the `fatline step` that runs one of its jobs on a node. Both go through files, so
// nothing that Slurm prints can be taken for the tool's text.

#include "core/build/file_index.h"
#include "core/build/tool_run.h"

namespace fatline {

struct StepRequest {
    std::string folder;
    Job job;
    Strings toolFiles;
};

/// A file as the node saw it.
struct SeenFile {
    std::string path;
    std::string mark; ///< empty if it is not there
};

struct StepAnswer {
    std::string node;
    ToolRun run;
    std::vector<SeenFile> read;
    std::vector<SeenFile> settings; ///< what it read of the node's own configuration
    std::vector<SeenFile> written;
};

Status writeRequest(const std::string& requestPath, const StepRequest& request);

/// The node's part: runs the tool and writes the answer. It gives up if the request is removed meanwhile.
Status serveStep(const std::string& requestPath, std::stop_token stop);

/// Waits until the answer and the job's outputs can be seen here, which on a network file system takes a while.
Result<StepAnswer> awaitAnswer(const std::string& requestPath, const std::string& folder, std::stop_token stop);

/// The first file that the tool read on the node and that is not the same here; empty if there is none.
std::string firstDifference(const StepAnswer& answer, FileIndex& files);

/// Whether all that the tool only looked for, or read of the node's configuration, is the same here. If not, the result
/// may well be right, but is not known to be the one that this computer would give.
bool surroundingsAreAlike(const StepAnswer& answer, FileIndex& files);

} // namespace fatline
