#pragma once

#include "core/support/text.h"

namespace fatline {

/// Empty if it is not set.
std::string environmentVariable(const char* name);

/// Empty only if it is not set. What is stored in a cache that a team shares must not give the value away.
std::string variableDigest(const std::string& name);

/// The entries of a variable like PATH.
Strings environmentPaths(const char* name);

std::string homeFolder();

/// FATLINE_CACHE_DIR, or Fatline's folder in the platform's user cache.
std::string cacheFolder();

/// Fatline's folder in the platform's user configuration.
std::string configurationFolder();

/// This program's own file.
std::string programPath();

/// Below the folder that holds this program's bin/.
std::string installedPath(std::string_view path);

/// `fatline`, which is installed beside the window.
std::string commandLineProgram();

/// The Qt plugins (plugins/) and catalogues (translations/) that a package carries; empty if it uses the system's.
std::string carriedQtFolder();

/// The SDKs that came with this program: the entries of sdks/ beside its bin/.
Strings bundledSdks();

/// Looks in `folders`, then PATH, then the bin/ of each bundled SDK.
std::optional<std::string> findProgram(const std::string& name, Strings folders = {});

} // namespace fatline
