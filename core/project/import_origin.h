#pragma once

// An import is a copy, so `imported_from` keeps what is needed to tell that the original has moved on.

#include "core/project/project.h"

namespace fatline {

/// The items of `imported_from` for those of the files that lie in the project's folder.
Strings originItems(const Strings& files, const std::string& projectFolder);

/// One warning if any of them has changed. A file that is gone has been left behind on purpose.
Diagnostics changedOrigins(const Project& project);

} // namespace fatline
