#pragma once

#include "core/driver/compiler.h"

namespace fatline {

/// What one clang does, found by asking it. A version would not tell: AMD's fork differs from upstream's release of the
/// same number. The defaults are those of the newest clang.
struct DriverTraits {
    bool hasClassicDriver = false;
    bool hipDefaultsToNewDriver = true;
    bool cudaDefaultsToNewDriver = true;
    bool newDriverTakesUnitId = true;
    /// With the new driver, each HIP source without rdc is linked by clang-linker-wrapper.
    bool compileRunsWrapper = true;

    /// The wrapper optimises bitcode and generates code itself, and takes no arguments for the clang that it starts.
    bool wrapperRunsLto = false;
    /// It hands -Xoffload-linker arguments to that clang, not to the linker behind it.
    bool linkerArgumentsGoToClang = false;
    /// It gives that clang -flto, without which no level reaches lld.
    bool wrapperAsksForLto = false;
    /// The number by which a package marks HIP's images.
    uint16_t hipKind = 4;

    bool crashesOnUnusedFunctions = false; ///< in an AMD link at -O0
};

DriverTraits traitsOf(const Compiler& compiler, std::stop_token stop);

/// The version of AMD's format that it writes unless it is told another; 0 if it does not say.
int defaultCodeObjectVersion(const Compiler& compiler);

} // namespace fatline
