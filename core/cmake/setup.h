#pragma once

// What the settings of a CMake project ask for, before anything has run.

#include "core/cmake/presets.h"
#include "core/launcher/target_rules.h"
#include "core/project/layers.h"
#include "core/project/resolve.h"

namespace fatline::cmake {

struct Place {
    std::string sourceFolder;
    std::string buildFolder;
    std::optional<Preset> preset;
    std::vector<PresetName> presets;
    /// The settings name no folder, so it is Fatline's to start afresh.
    bool isOwn = false;

    /// Where Fatline keeps its files for that build folder.
    std::string ownFile(std::string_view name) const;
};

/// Reads the presets, and runs nothing.
Result<Place> placeOf(const Project& project, const std::string& profile);

struct Setup {
    const Project& project;
    Selection selection;
    Place place;
    std::vector<Sourced<TargetId>> archs;
    /// By the target that has tables of its own; the empty name is for all others.
    std::map<std::string, TargetRules> rules;
    Diagnostics diagnostics;

    /// The tables that are for all targets.
    Layers layers() const { return Layers(project.tablesFor({}, selection.profile)); }
    const TargetRules& rulesOf(const std::string& target) const {
        return rules.at(rules.contains(target) ? target : "");
    }
};

/// With errors among its diagnostics, the settings are wrong and the rest may be missing.
Setup setUp(const Project& project, const Selection& selection, std::stop_token stop);

} // namespace fatline::cmake
