#pragma once

#include "core/cmake/code_model.h"

namespace fatline::cmake {

/// A compile, a link or an archiver's run, as the build tool will start it but without Fatline's launcher.
struct BuildCommand {
    std::string folder;
    Strings words;
    std::string source; ///< whole; empty unless it compiles
    std::string output; ///< whole
    bool isArchive = false;

    /// A path that it names, as the other commands would arrive at it.
    std::string whole(std::string_view path) const;
};

/// By target: its compiles, then its device link, then its link.
using BuildCommands = std::map<std::string, std::vector<BuildCommand>>;

/// Ninja lists its commands. For make they are in compile_commands.json and in each target's link scripts.
Result<BuildCommands> readCommands(const CodeModel& model, const std::string& buildFolder, std::stop_token stop);

/// Has the commands make their files below `folder`, and the links take them from there.
void relocate(BuildCommands& commands, const std::string& folder);

} // namespace fatline::cmake
