#pragma once

// clang-linker-wrapper links device and host code in one run, so any changed object repeats the device link. Split in
// two, the wrapper sees only device images and ends in an object that registers them, and the host linker runs alone.

#include "core/driver/clang/wrapper_steps.h"

namespace fatline {

/// Replaces the wrapper, the only step of this link, by a device link and a host link. Returns the device link's
/// inputs, or nothing if the link stays whole because its arguments cannot be divided with certainty.
std::optional<std::vector<WrapperInput>> splitWrapperLink(Steps& steps, const LinkInputs& inputs,
                                                          const Expander& expander, const std::string& workFolder);

} // namespace fatline
