#pragma once

// What `init` and `import` both need to start a project.

#include "core/support/result.h"

namespace fatline::session {

/// Even by a link that leads nowhere.
bool isTaken(const std::string& path);
bool holdsSomethingElse(const std::string& path, std::string_view text);
Diagnostic inTheWay(const std::string& path);

/// The target IDs for what a person typed: IDs, product names, `native`, and lists of these.
Result<Strings> archsNamed(const Strings& typed);

} // namespace fatline::session
