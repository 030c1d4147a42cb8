#pragma once

#include "core/cmake/definitions.h"
#include "core/import/reading/cmake_folder.h"
#include "core/process/file_lock.h"

namespace fatline::cmake {

using OutputListener = std::function<void(std::string_view)>;

struct ConfigureOptions {
    /// Gives the launchers today's settings. A preview does without, since it applies them itself.
    bool isForBuild = false;
    bool isFresh = false; ///< starts from an empty cache
    OutputListener onOutput;
    std::function<void()> onWait;
    /// 'build_dir' is still being typed, so the folder that it names is left alone.
    bool folderIsUnsaved = false;
};

struct Configured {
    std::optional<importing::CMakeFolder> folder; ///< also after a failure, if there is a cache
    std::optional<FileLock> lock;                 ///< held if it is for a build
    Definitions definitions;                      ///< all that Fatline gives CMake
    Diagnostics diagnostics;
    bool ok = false;
    std::string generation; ///< differs whenever CMake has written the build anew

    bool settingsAreWrong() const;
    /// CMake, or a program that is installed beside it, with the preset's environment.
    Command command(const Setup& setup, const std::string& program, const Strings& arguments) const;
};

/// Runs CMake unless the build folder is as the settings and the CMake files ask. It adds to the setup's rules what it
/// supplies. A failure leaves the cache of a folder that is not Fatline's own as it was.
Configured configure(Setup& setup, const ConfigureOptions& options, std::stop_token stop);

/// Whether Fatline has configured it.
bool isConfigured(const Place& place);

} // namespace fatline::cmake
