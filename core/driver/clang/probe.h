#pragma once

#include "core/driver/clang/capability.h"

namespace fatline {

/// Builds a small kernel with it, once for as long as the compiler and the SDKs stay the same. The result has the
/// workarounds that this took, or the obstacle that none overcame.
Capability probe(const Compiler& compiler, Capability capability, std::stop_token stop);

/// The same for `amdgcnspirv`, which takes other tools, with a capability that has passed.
Capability probeSpirv(const Compiler& compiler, Capability capability, bool withHeaders, std::stop_token stop);

} // namespace fatline
