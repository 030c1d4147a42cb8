#pragma once

#include "core/driver/clang/capability.h"
#include "core/driver/clang/traits.h"

#include <map>
#include <set>

namespace fatline {

/// A compiler that is known to build all that one target needs.
struct Toolchain {
    Compiler compiler;
    std::vector<Capability> capabilities;
    DriverTraits traits; ///< asked for only where there is device code
    std::string reason;  ///< why this compiler was chosen
    Diagnostics warnings;

    /// Null if it uses none of that kind.
    const Sdk* sdk(SdkKind kind) const;
    /// "clang 19.1.7, HIP 5.2, ROCm device libraries"
    std::string summary() const;
};

struct ToolchainNeeds {
    /// The archs for each model that is compiled or device-linked.
    std::map<Offload, std::vector<Sourced<TargetId>>> archs;
    /// Finished device code, which needs only its runtime library.
    std::set<Offload> runtimes;
    /// The major version that made relocatable inputs, or 0.
    int preferredMajor = 0;
    bool classicDriver = false;
    // False if the flags leave them out.
    bool deviceLibraries = true;
    bool runtimeHeaders = true;
};

/// The compiler that the target names, or else the best that can meet the needs. Paths start at `folder`.
Result<Toolchain> chooseToolchain(const Installed& installed, const TargetSettings& target, const ToolchainNeeds& needs,
                                  const std::string& folder, std::stop_token stop);

} // namespace fatline
