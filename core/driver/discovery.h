#pragma once

#include "core/driver/compiler.h"
#include "core/driver/sdk.h"
#include "core/gpu/target_id.h"

namespace fatline {

struct Installed {
    std::vector<Compiler> compilers; ///< the newest first
    std::vector<Sdk> sdks;           ///< those that the environment names first
};

/// One under which unrelated things are installed side by side.
bool isSystemPrefix(const std::string& prefix);

/// Starts no process unless a compiler is new or has changed.
Installed discover(std::stop_token stop);

/// The GPUs of this computer, as the compilers' own tools report them.
std::vector<TargetId> nativeGpus(const Installed& installed, std::stop_token stop);

/// The places that this user added, which are searched first.
Strings addedPaths();
Status saveAddedPaths(const Strings& paths);

/// What one added path holds: it may be a compiler, or a prefix with compilers and SDKs.
Installed installedAt(const std::string& path, std::stop_token stop);

} // namespace fatline
