#pragma once

// In a CMake project the launcher applies the settings. It reads them from a file that is named by its digest, so the
// build tool sees another command whenever they change, and needs no Fatline above it.

#include "core/driver/clang/capability.h"
#include "core/project/project.h"

namespace fatline {

/// What one compiler needs for one model, and CMake does not give it.
struct SuppliedArguments {
    std::string compiler;
    Capability capability; ///< without its SDKs
};

/// The settings of one CMake target.
struct TargetRules {
    std::string projectFolder;
    std::string buildFolder;
    std::vector<SettingsTable> tables; ///< from the weakest to the strongest
    std::vector<Sourced<TargetId>> archs;
    bool forcesArchs = false; ///< otherwise they go only to a command that names none
    std::vector<SuppliedArguments> supplied;

    std::vector<const SettingsTable*> tablePointers() const;
    /// Without all that cannot matter to GCC, whose work no cache would save.
    TargetRules forHostCompiler() const;
};

/// It has no positions, so moving a line changes nothing.
std::string rulesText(const TargetRules& rules);
Result<TargetRules> readRules(const std::string& path);

/// With Makefiles, a new launcher is no reason to compile again, but a new macro is. The launcher takes it off.
inline constexpr std::string_view rulesMacro = "FATLINE_RULES";

} // namespace fatline
