#pragma once

#include "core/plan/link/link_command.h"

namespace fatline {

/// Adds the whole link of HIP objects from the classic driver: a device link for each arch, then the host's.
void addClassicHipLink(LinkCommand& link);

} // namespace fatline
