#pragma once

// Without rdc, the new driver packs a HIP source's bitcode for all archs, and has clang-linker-wrapper unpack it, link
// each arch and bundle the results. As one job, that would repeat every arch's code generation when one is added, and
// use one core.

#include "core/driver/clang/expansion.h"

namespace fatline {

/// Puts the commands that the wrapper would run in place of it and the packager. They stay unless the wrapper's dry run
/// shows exactly one run of lld for each image and then the bundler.
std::vector<Strings> withWrapperInlined(std::vector<Strings> commands, const Expander& expander);

} // namespace fatline
