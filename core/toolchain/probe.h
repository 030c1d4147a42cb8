#pragma once

#include "core/toolchain/capability.h"

namespace fatline {

/// Builds a small kernel with it, once for as long as the compiler and the SDKs stay the same. The result has the
/// workarounds that this took, or the obstacle that none overcame. With `mayGuess`, a build that is likely to pass is
/// left out, and the result is marked as a guess.
Capability probe(const Compiler& compiler, Capability capability, std::stop_token stop, bool mayGuess = false);

} // namespace fatline
