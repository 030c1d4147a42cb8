#pragma once

#include "core/support/diagnostic.h"

namespace fatline {

struct CacheVariable {
    /// In the order in which they are shown.
    enum class Owner { Project, CMake, Advanced };

    std::string name;
    std::string type; ///< "BOOL", "STRING", "PATH", "FILEPATH" or "UNINITIALIZED"
    std::string value;
    std::string help;
    Strings choices;
    Owner owner = Owner::Project;
    std::string setBy; ///< for people; empty unless Fatline gave CMake the value
};

struct PresetName {
    std::string name;
    std::string label;
};

/// What there is to say of a CMake project beside its jobs. After a failed configure it holds as much as is known.
struct CMakeBuild {
    std::string buildFolder;
    std::string generator;
    std::vector<PresetName> presets;
    Strings otherBuildFolders; ///< those of the same sources that lie in the project
    std::vector<CacheVariable> variables;
    Strings targetNames;        ///< all that can be built, also those that compile nothing
    Strings inputs;             ///< the project's files that configuring read
    std::string permanentLines; ///< the CMake code that would do what the settings do

    Strings toolCommand;            ///< Ninja or make, to run in the build folder
    Strings targetsWithNewSettings; ///< the build tool does not know yet that these are out of date
};

} // namespace fatline
