#pragma once

#include "core/plan/link/link_command.h"

namespace fatline {

/// Adds the jobs that link these inputs into `output`, with the device link that they need. Returns the inputs that are
/// linked whole: the objects, and the archives that the linker would otherwise pass over.
Strings planLink(TargetContext& context, const Linkage& linkage, LinkKind kind, const std::string& output);

} // namespace fatline
