#pragma once

#include "core/session/session.h"

namespace fatline::session {

enum class ExportFormat { Shell, Ninja, CMake, CompileCommands, Dot };

struct ExportFormatInfo {
    ExportFormat format = ExportFormat::Shell;
    const char* name = "";     ///< as on the command line: "compile-commands"
    const char* label = "";    ///< pass to msg()
    const char* fileName = ""; ///< the usual one, in the project's folder
    bool isExecutable = false;
};

/// In the order of a menu.
const std::vector<ExportFormatInfo>& exportFormats();

struct Exported {
    std::string text; ///< empty if the diagnostics hold an error
    Diagnostics diagnostics;
    bool settingsAreWrong = false;
};

/// Builds nothing, and writes nothing into the project.
Exported exportProject(ProjectRequest request, ExportFormat format, std::stop_token stop = {});

} // namespace fatline::session
