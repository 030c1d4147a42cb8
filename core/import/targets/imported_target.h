#pragma once

#include "core/import/flags/translation.h"

namespace fatline::importing {

/// One target, from how the original build had it to how the project file will.
struct ImportedTarget {
    std::string name;
    TargetType type = TargetType::Executable;
    std::vector<Translation> units;  ///< one for each source
    std::optional<Translation> link; ///< where it is known
    Strings outputs;                 ///< the files by which links name it
    std::vector<size_t> uses;        ///< indices of targets
    Settings settings;               ///< beside those of its commands
    std::vector<size_t> flags;       ///< likewise
    std::string soname;              ///< of a shared library, where it is known

    /// That of its first source with device code.
    Model model() const {
        const auto unit = llvm::find_if(units, [](const Translation& each) { return each.model != Model::Host; });
        return unit == units.end() ? Model::Host : unit->model;
    }
    bool isLinked() const { return type == TargetType::Executable || type == TargetType::Shared; }
    bool isLibrary() const { return type != TargetType::Executable && type != TargetType::Device; }
};

using ImportedTargets = std::vector<ImportedTarget>;

/// For a build of which only compile commands are known.
ImportedTargets guessTargets(const std::vector<RecordedCommand>& commands, ImportContext& context);

/// Turns what the links name into `uses`, `objects` and `libraries`.
void resolveLinks(ImportedTargets& targets, ImportContext& context);

/// Moves sources that cannot share a target of Fatline's into targets of their own, settles each target's archs, and
/// gives it a valid name. A target with nothing to build loses its name. `archs`, if any, replace the build's.
void arrangeTargets(ImportedTargets& targets, const Strings& archs, ImportContext& context);

/// Sets `output_name` where Fatline's own name would differ from the original's.
void keepOutputNames(ImportedTargets& targets, ImportContext& context);

/// Reports the headers that a Makefile beside the commands has a rule for.
void noteGeneratedHeaders(const ImportedTargets& targets, ImportContext& context);

} // namespace fatline::importing
