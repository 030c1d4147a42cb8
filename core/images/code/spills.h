#pragma once

// Machine code does not say which of its stack accesses are spills, except in CUDA 13's cubins. A spill has a fixed
// address, at which it is both stored and loaded.

#include "core/images/code/listing.h"
#include "core/images/image_contents.h"

namespace fatline {

void markAmdSpills(Listing& listing, const Kernel& kernel);
/// `offsets` are those that the cubin names, if it does.
void markNvidiaSpills(Listing& listing, const std::optional<std::set<uint64_t>>& offsets);

} // namespace fatline
