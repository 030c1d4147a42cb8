#pragma once

// Each side, the host or one arch, takes its jobs from an expansion with that side's flags. So any flag can be given to
// any one arch, which -Xarch_ cannot do.

#include "core/driver/clang/steps.h"

namespace fatline {

struct DeviceSide {
    std::string arch;
    Steps steps;
};

/// The steps that serve all archs are the first's. Fails with unknownStepCode unless all fit together and end in
/// `output`.
Result<Steps> mergedSides(const Steps& host, const std::vector<DeviceSide>& devices, const std::string& source,
                          const std::string& output);

/// The error for sides that differ in a compile which, for that reason, has to run whole.
Diagnostic cannotSplitCompile(std::string reason);

} // namespace fatline
