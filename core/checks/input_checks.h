#pragma once

#include "core/driver/link_input.h"

namespace fatline {

/// Reports whatever would make this link fail obscurely, or succeed with kernels missing: an input that lacks an arch,
/// or comes from the other driver or another version of clang.
Diagnostics checkInputs(const TargetSettings& target, Driver driver, int compilerMajor, const Linkage& linkage);

} // namespace fatline
