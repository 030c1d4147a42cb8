#pragma once

#include "core/plan/link/link_command.h"

namespace fatline {

/// Adds the whole link of HIP objects from the classic driver: a device link for each arch, then the host's.
void addClassicHipLink(LinkCommand& link);

/// clang's classic driver makes CUDA objects for NVIDIA's device link, but cannot run one. This has nvcc do it, and
/// makes the result an input.
void addNvccDeviceLink(LinkCommand& link);

} // namespace fatline
