#pragma once

// The files that Fatline adds to a build folder, for CMake and for the launcher.

#include "core/cmake/setup.h"

namespace fatline::cmake {

/// The script that CMake reads before each project(), and each target's settings.
class LauncherFiles {
public:
    explicit LauncherFiles(const Setup& setup);

    const std::string& scriptPath() const { return m_scriptPath; }
    /// It differs whenever any of the files does.
    const std::string& script() const { return m_script; }

    Status write() const;
    bool areWritten() const;
    bool isWrittenFor(const TargetRules& rules) const;
    /// Call it once CMake has read the script.
    void removeOthers() const;

private:
    std::string m_scriptPath;
    std::string m_script;
    std::map<std::string, std::string> m_rules; ///< by path
};

/// Below `root`, where CMAKE_HIP_COMPILER_ROCM_ROOT is to lead.
Status writeHipPackage(const std::string& root, const std::string& hipLibrary, const std::string& version);

/// As one argument of a CMake command, whatever it holds.
std::string cmakeQuoted(std::string_view text);

} // namespace fatline::cmake
