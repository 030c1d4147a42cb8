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

    /// "HIP 5.2"
    std::string label() const;
    /// Changes when it is replaced.
    std::string fingerprint() const;

    bool operator==(const Sdk&) const = default;
};

/// The SDKs installed under one prefix, such as /opt/rocm or /usr.
std::vector<Sdk> sdksAt(const std::string& prefix);

} // namespace fatline
