#pragma once

#include "core/support/text.h"

namespace fatline {

enum class SdkKind { Hip, DeviceLibs, Cuda, OpenMp };

std::string_view name(SdkKind kind);

struct Sdk {
    SdkKind kind = SdkKind::Hip;
    std::string path;
    std::string version; ///< empty for device libraries, which do not say; LLVM's major version for OpenMP
    std::string includeFolder;
    std::string libraryFolder;
    std::string namedBy; ///< the variable or setting that leads to it; empty if it was found by searching

    /// "HIP 5.2"
    std::string label() const;
    /// Changes when it is replaced.
    std::string fingerprint() const;

    bool operator==(const Sdk& other) const { return kind == other.kind && path == other.path; }
};

/// 0 if the header does not define it as a number.
int macroValue(const std::string& header, const std::string& macro);

/// The SDKs installed under one prefix, such as /opt/rocm or /usr.
std::vector<Sdk> sdksAt(const std::string& prefix, const std::string& namedBy = {});

} // namespace fatline
