#pragma once

#include "core/driver/link_input.h"
#include "core/graph/plan.h"

namespace fatline {

/// The objects and archives with device code among the files that a link was seen to read. However a library was
/// spelled, and wherever the linker found it, it is among those.
struct FoundInputs {
    LinkInputs inputs;
    Diagnostics unread; ///< the warning for those that could not be read
};

bool isObjectOrArchive(const std::string& path);

FoundInputs findInputs(const Strings& files, const std::string& folder);

/// Reports an input of a finished link that has nothing for one of the target's archs. For an archive it is an error
/// only if such a member was linked.
std::optional<Diagnostic> checkArchsOf(const LinkInput& input, const PlannedTarget& target, const std::string& folder);

} // namespace fatline
