#pragma once

#include "core/graph/plan.h"
#include "core/launcher/dependency_rule.h"
#include "core/launcher/user_command.h"

#include <stop_token>

namespace fatline {

/// A file that the user asked for. Its job writes it among the intermediates, so that its name is no part of a key.
struct WantedFile {
    std::string path;
    std::string made;
};

/// How one command of the user's is carried out.
struct CommandPlan {
    PlannedTarget target;
    /// All steps but the host's link.
    std::vector<Job> jobs;
    std::vector<WantedFile> files;
    std::map<std::string, DependencyRule> ruleOfSource;
    /// It runs last, and without the cache: the host's link, or the user's own command where there are no `jobs`.
    std::optional<Job> last;
    /// For a command that only links: the user's own, which runs in place of all else if one of `jobs` fails.
    std::optional<Job> whole;
    bool linksWithWrapper = false;
    Diagnostics driverWarnings; ///< those that no job will repeat
};

/// The folders of one command, below one of its own.
struct WorkFolders {
    explicit WorkFolders(const std::string& folder);

    std::string temporaries; ///< the driver's TMPDIR
    std::string jobs;
};

/// Asks the driver what it would run. Fails for a command that is better passed through.
Result<CommandPlan> planCommand(const UserCommand& command, const WorkFolders& folders, std::stop_token stop);

/// Fills in the plan's target from its jobs.
void describeTarget(const UserCommand& command, CommandPlan& plan);

/// A plain file, or a name that one can get.
bool isWritable(const std::string& path);

/// The user's own command as one job.
Job wholeJob(const UserCommand& command, Stage stage, const std::string& output);

} // namespace fatline
