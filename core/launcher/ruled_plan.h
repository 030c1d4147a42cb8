#pragma once

#include "core/launcher/command_plan.h"
#include "core/launcher/ruled_command.h"

namespace fatline {

struct RuledPlan {
    UserCommand command; ///< with the settings of the host, if the sides differ
    CommandPlan plan;
    bool sidesDiffer = false;                ///< then no one command can take the plan's place
    std::optional<Diagnostic> passedThrough; ///< why the plan is only the command itself
    Diagnostics diagnostics;                 ///< about the settings
};

struct RuledPlanOptions {
    std::string folder; ///< where the command runs
    bool tracesOrigins = false;
    /// For a link whose inputs are stand-ins: see UserCommand.
    std::vector<std::pair<Model, TargetId>> foreseenImages;
    bool isOneJob = false; ///< it is known to be, so the driver need not be asked
};

/// Unlike planCommand it has a plan for every command that makes a file, since the compiler must not get the command
/// without its settings. It fails if they cannot be applied.
Result<RuledPlan> planRuledCommand(const RuledCommand& ruled, const WorkFolders& folders,
                                   const RuledPlanOptions& options, std::stop_token stop);

/// The command as one job, for which only its words are known.
CommandPlan wholePlan(const UserCommand& command, const std::string& source);

} // namespace fatline
