#pragma once

#include "core/project/project.h"
#include "core/project/target_settings.h"

#include <functional>

namespace fatline {

struct Selection {
    std::string profile; ///< empty: none
    Strings archs;       ///< replaces the list of each target that has device code
    std::string target;  ///< with those it uses; empty: all. In a CMake project it may also be a source's path
    Strings overrides;   ///< see readProject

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

/// The error for a profile that the project does not have.
Status checkProfile(const Project& project, const Selection& selection);

// For a CMake project, whose targets are not made from the tables.

/// The GPUs chosen for a target, of any vendor; for an empty name, those of all targets. There may be none.
std::vector<Sourced<TargetId>> chosenArchs(const Project& project, const Selection& selection,
                                           const std::string& target, const ResolveContext& context,
                                           Diagnostics& diagnostics);

/// Fills in a target of which the name, type, model, archs and sources are known. `tables` go from the weakest to the
/// strongest.
TargetSettings withTablesApplied(TargetSettings known, std::vector<const SettingsTable*> tables);

} // namespace fatline
