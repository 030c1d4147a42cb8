#pragma once

// CMake applies a preset itself. This reads only what must be known before: where it builds, and what it leaves open.

#include "core/graph/cmake_build.h"
#include "core/support/result.h"

#include <map>

namespace fatline::cmake {

struct Preset {
    std::string name;
    std::string label;
    std::string buildFolder; ///< whole; empty if it names none
    std::string generator;
    std::map<std::string, std::string> variables; ///< with CMAKE_TOOLCHAIN_FILE for its toolchain file
    std::map<std::string, std::string> environment;
};

/// The project's file and the user's.
Strings presetFiles(const std::string& sourceFolder);

/// The configure presets that are not hidden, with what they inherit.
Result<std::vector<Preset>> readPresets(const std::string& sourceFolder);

} // namespace fatline::cmake
