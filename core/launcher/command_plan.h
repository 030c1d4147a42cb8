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
    /// The steps that compile. None where only the link is known, whose command is then the user's own.
    std::vector<Job> jobs;
    std::vector<WantedFile> files;
    std::map<std::string, DependencyRule> ruleOfSource;
    std::optional<Job> link;
    bool linksWithWrapper = false;
    Diagnostics driverWarnings; ///< those that no job will repeat
};

/// Asks the driver what it would run. Fails for a command that is better passed through.
Result<CommandPlan> planCommand(const UserCommand& command, const std::string& workFolder, std::stop_token stop);

} // namespace fatline
