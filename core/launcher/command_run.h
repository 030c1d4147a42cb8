#pragma once

#include "core/launcher/command_plan.h"
#include "core/launcher/launch.h"
#include "core/launcher/outer_build.h"
#include "core/launcher/progress.h"

namespace fatline {

struct RunPlace {
    std::string workFolder;
    OuterBuild outer = findOuterBuild();
    Supervision supervision;
    bool mayUseSlurm = false;
    /// The command is not what the plan does, so the compiler can neither take over nor be compared with.
    bool hasNoPlainForm = false;
};

bool mayUsePreludes(const UserCommand& command, const LaunchOptions& options);

/// Runs the jobs, checks and delivers their results, and records it. Fails as launch() does.
Result<LaunchResult> runCommandPlan(const UserCommand& command, CommandPlan plan, const LaunchOptions& options,
                                    const RunPlace& place, std::stop_token stop);

} // namespace fatline
