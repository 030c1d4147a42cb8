#pragma once

// A team shares a cache through a folder that its group may write and that passes the group on (setgid). What is made
// below such a folder is opened to that group, whatever the umask of the member who makes it.

#include "core/support/result.h"

namespace fatline {

Status makeCacheFolder(const std::string& folder);

/// As writeFileAtomically.
Status writeCacheFile(const std::string& path, std::string_view content);

} // namespace fatline
