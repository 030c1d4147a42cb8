#pragma once

#include "tests/harness/scratch.h"

namespace fatline::test {

/// A program's symbols and each function's instructions, host and device, as LLVM's and NVIDIA's tools print them.
/// Addresses are left out and the entries sorted, so the order of definitions does not show.
Strings programListing(const Scratch& scratch, const std::string& program);

} // namespace fatline::test
