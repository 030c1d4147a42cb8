#pragma once

#include "core/driver/discovery.h"
#include "core/options/arguments.h"
#include "core/project/target_settings.h"

namespace fatline {

/// Why something cannot be built.
struct Obstacle {
    std::string code;
    std::string reason;
    std::string remedy;
    std::string toolText;

    bool operator==(const Obstacle&) const = default;
};

/// A model on one vendor's devices.
struct Offload {
    Model model = Model::Hip;
    Vendor vendor = Vendor::Amd;

    auto operator<=>(const Offload&) const = default;
};

/// One way for a compiler to build an Offload: a choice of SDKs, and the arguments that make them work together.
struct Capability {
    Offload offload;
    std::vector<Sdk> sdks;
    std::optional<Obstacle> obstacle; ///< if set, nothing can be built this way

    Arguments compile;       ///< for the host and the device
    Arguments deviceCompile; ///< for the device only
    Arguments headers;       ///< for every source of the target, behind the user's own folders
    Arguments link;          ///< for any link whose inputs need this runtime
    bool definesWaveSize = false;
    /// The SDKs are older than the compiler expects, so it comes after compilers that fit them.
    bool isSkewed = false;

    const Sdk* sdk(SdkKind kind) const;

    /// All that a compile needs, on the host if `arch` is null.
    Arguments compileArguments(const TargetId* arch, bool forcesWave64 = false) const;
};

/// Whether it is that SDK's own compiler.
bool comesWith(const Compiler& compiler, const Sdk& sdk);

/// Every choice of SDKs, the best first, judged only from the files that are there. Never empty.
std::vector<Capability> candidateCapabilities(const Compiler& compiler, const Offload& offload,
                                              const std::vector<Sdk>& sdks);

} // namespace fatline
