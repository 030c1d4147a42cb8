#pragma once

#include "core/plan/link_input.h"
#include "core/plan/target_context.h"

namespace fatline {

enum class LinkKind { Executable, SharedLibrary, Partial };

/// Adds the jobs that link these inputs into `output`, with the device link that they need. Returns the inputs that are
/// linked whole: the objects, and the archives that the linker would otherwise pass over.
Strings planLink(TargetContext& context, const Linkage& linkage, LinkKind kind, const std::string& output);

} // namespace fatline
