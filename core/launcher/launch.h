#pragma once

#include "core/launcher/user_command.h"
#include "core/process/process.h"

namespace fatline {

struct LaunchOptions {
    bool strict = false;   ///< a binary that Fatline knows to be wrong fails the command
    bool verifies = false; ///< the plain driver compiles too, and a difference fails the command
    bool withoutPrelude = false;
    bool isIncremental = false;
    bool wantsColours = false; ///< the messages go to a terminal
    bool withoutRecord = false;
    std::string recordPath; ///< empty: in the build's top folder
    unsigned jobs = 0;      ///< 0: as many as make or Ninja allows
    std::string rulesFile;  ///< see TargetRules
    std::string target;     ///< the CMake target that those are for
    /// Receives what the compiler would have printed.
    std::function<void(Stream, std::string_view)> onOutput;
};

struct LaunchResult {
    int exitCode = 0;
    bool stopped = false;
    Diagnostics findings; ///< what the checks of its outputs found
    size_t jobsRun = 0;
    size_t jobsFromCache = 0;
};

/// Does what the command does, in the current folder. If it fails it has printed nothing, and the caller is to hand
/// the command to the compiler, which then succeeds or gives its own error.
Result<LaunchResult> launch(const UserCommand& given, const LaunchOptions& options, std::stop_token stop);

/// The same for a command of a CMake project, with options.rulesFile. If it fails, so must the command.
Result<LaunchResult> launchWithRules(const Strings& words, LaunchOptions options, std::stop_token stop);

/// Counts a command that is handed over in the build's record. True if it makes device code, and is the first in this
/// build to be handed over for that reason.
bool notePassedThrough(const Strings& words, const Diagnostic& why, const LaunchOptions& options);

} // namespace fatline
