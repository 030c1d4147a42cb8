#pragma once

#include "core/driver/clang/capability.h"

namespace fatline {

/// Builds a small kernel with it, once for as long as the compiler and the SDKs stay the same. The result has the
/// workarounds that this took, or the obstacle that none overcame.
Capability probe(const Compiler& compiler, Capability capability, std::stop_token stop);

} // namespace fatline
