#pragma once

// The name of a device table: a triple, a processor, a target ID or a product.

#include "core/gpu/target_id.h"

namespace fatline {

Status checkDeviceKey(std::string_view key);

/// "gfx90a" covers gfx90a:xnack+, and "amdgcn-amd-amdhsa" covers both.
bool deviceKeyCovers(std::string_view key, const TargetId& arch);
bool deviceKeyCovers(std::string_view key, std::string_view otherKey);

/// Greater for a key that covers less.
int narrownessOfDeviceKey(std::string_view key);

} // namespace fatline
