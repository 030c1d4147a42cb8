#pragma once

#include "core/project/project.h"
#include "core/project/target_settings.h"

#include <functional>

namespace fatline {

struct Selection {
    std::string profile; ///< empty: none
    Strings archs;       ///< replaces the list of each target that has device code
    std::string target;  ///< with those it uses; empty: all

    bool operator==(const Selection&) const = default;
};

/// What the project file cannot say by itself.
struct ResolveContext {
    /// This computer's GPUs, for `native`.
    std::function<std::vector<TargetId>()> nativeGpus;
    /// By target: the archs that the planner read from the inputs of a target that names none.
    std::map<std::string, std::vector<TargetId>> inferredArchs;
};

struct ResolvedProject {
    std::vector<TargetSettings> targets; ///< each after those it uses
    Diagnostics diagnostics;
};

ResolvedProject resolve(const Project& project, const Selection& selection, const ResolveContext& context = {});

} // namespace fatline
