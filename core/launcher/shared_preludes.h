#pragma once

// A prelude pays only if several sources use it, and one `fatline cc` sees one source. So each process adds its source
// to a list of peers, those compiled in the same folder with the same options, and plans as if it built them all.

#include "core/graph/plan.h"
#include "core/launcher/user_command.h"

#include <stop_token>

namespace fatline {

/// Call it first, so that processes which start together know of each other when they plan.
void joinPeers(const UserCommand& command);

/// Gives the jobs the preludes that they have in common with their peers. These lie in the launcher's folder, under
/// names that every process arrives at.
std::vector<Job> withSharedPreludes(std::vector<Job> jobs, const UserCommand& command, const std::string& folder,
                                    std::stop_token stop);

/// Removes the oldest preludes and lists until they take no more than this.
void trimSharedPreludes(uint64_t bytes);

} // namespace fatline
