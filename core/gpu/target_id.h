#pragma once

#include "core/support/result.h"

namespace fatline {

enum class Vendor { Amd, Nvidia, Cpu };

enum class Feature { Any, On, Off };

/// One thing to build device code for: "gfx90a:xnack+", "sm_90a", or "host", which is OpenMP's CPU plugin.
struct TargetId {
    Vendor vendor = Vendor::Cpu;
    std::string processor = "host"; ///< the primary name, with an NVIDIA suffix if it has one
    Feature sramecc = Feature::Any;
    Feature xnack = Feature::Any;

    auto operator<=>(const TargetId&) const = default;
};

/// Takes any letter case and order of features, and aliases. A well-formed processor that Fatline does not know is
/// accepted, since a newer compiler may know it.
Result<TargetId> parseTargetId(std::string_view text);

/// The canonical form.
std::string toString(const TargetId& id);

Strings namesOf(const std::vector<TargetId>& ids);

/// The GPU that an arch is for: sm_90a gives sm_90.
std::string withoutSuffix(std::string_view processor);

/// False for an arch that stands for several, such as gfx9-generic.
bool isOneGpu(std::string_view processor);

/// An NVIDIA processor in numbers: sm_90a is {9, 0, 'a'}.
struct ComputeCapability {
    int major = 0;
    int minor = 0;
    char suffix = 0; ///< 'a' for this processor only, 'f' for its family, or 0
};

std::optional<ComputeCapability> computeCapability(std::string_view processor);

/// The order in which people expect archs: sm_90 before sm_100, gfx90a before gfx1030.
bool archComesBefore(std::string_view left, std::string_view right);

/// "amdgcn-amd-amdhsa" or "nvptx64-nvidia-cuda"; empty for the CPU, whose triple is the host's.
std::string_view deviceTriple(Vendor vendor);

/// Also takes the triples that name a processor, such as "amdgpu9.0a-amd-amdhsa".
Vendor vendorOfTriple(std::string_view triple);

/// The arch of AMD's portable code, which the runtime compiles for the GPU that it finds.
inline constexpr std::string_view amdSpirv = "amdgcnspirv";

/// Whether code compiled for `code` may be linked into an image for `image`: gfx90a into gfx90a:xnack+, not the
/// reverse.
bool canLinkInto(const TargetId& code, const TargetId& image);

/// Why these cannot share a binary, as gfx90a and gfx90a:xnack+ cannot, with the rule and a fix.
Diagnostics checkCombination(const std::vector<TargetId>& ids);

} // namespace fatline
