#pragma once

#include "core/plan/link/link_command.h"

namespace fatline {

/// Links the relocatable code of nvcc, or of clang's classic driver, into an object that joins the link's inputs.
void addNvccDeviceLink(LinkCommand& link);

/// The host link of a target that nvcc builds: by its host compiler, with the runtime that nvcc would add.
void addNvccHostLink(LinkCommand& link);

} // namespace fatline
