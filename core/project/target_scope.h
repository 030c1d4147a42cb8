#pragma once

// The steps that resolve one target, and what they share.

#include "core/options/file_role.h"
#include "core/project/layers.h"
#include "core/project/resolve.h"

namespace fatline {

struct TargetScope {
    const Project& project;
    const Selection& selection;
    const ResolveContext& context;
    std::string name;
    SourceLocation location;
    Layers all;
    Layers general;
    Diagnostics& diagnostics;

    Diagnostic& report(Diagnostic diagnostic) const;

    /// Sets a key for this target alone, or for all if it has no name. No edit if the local file would win over it.
    std::vector<SettingEdit> editFor(const std::string& key, std::optional<SettingValue> value) const;
};

/// The files that `sources` or `objects` names, each once.
SourcedList findFiles(const TargetScope& scope, const std::string& key);

/// Warns of folders that are not there.
void checkFolders(const TargetScope& scope);

/// Needs the target's model, sources, objects and uses.
std::vector<Sourced<TargetId>> resolveArchs(const TargetScope& scope, const TargetSettings& target);

/// `usedIncludeDirs` come from the targets that it uses.
TargetSettings resolveTarget(const TargetScope& scope, const SourcedList& usedIncludeDirs);

} // namespace fatline
