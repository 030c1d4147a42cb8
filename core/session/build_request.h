#pragma once

#include "core/session/session.h"

namespace fatline::session {

/// A digest of all that a plan is made from, found without planning: the project's files and what their globs match,
/// the installed toolchains, the environment and this program. None where only planning can tell, as for `native`.
std::optional<std::string> requestDigest(const ProjectRequest& request, std::stop_token stop);

/// Each selection has a receipt of its own.
std::string receiptPath(const ProjectRequest& request);

} // namespace fatline::session
