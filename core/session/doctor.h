#pragma once

#include "core/project/target_settings.h"

#include <stop_token>

namespace fatline::session {

/// GPUs that a compiler cannot build a model for, all for one reason.
struct Gap {
    Strings processors;
    std::string code;
    std::string reason;
    std::string remedy;
};

struct ModelSupport {
    Model model = Model::Hip;
    Strings processors; ///< those it can build for; "host" is OpenMP's CPU plugin
    std::vector<Gap> gaps;
    Strings workarounds; ///< what Fatline supplies to make it work
};

struct CompilerReport {
    std::string name; ///< a value for the `toolchain` setting
    std::string path;
    std::string version;
    std::vector<ModelSupport> models;
};

struct SdkReport {
    std::string kind; ///< "hip", "device-libs", "cuda" or "openmp"
    std::string path;
    std::string version; ///< empty if it does not say
};

struct DoctorReport {
    std::vector<CompilerReport> compilers;
    std::vector<SdkReport> sdks;
    Strings nativeGpus;
    Diagnostics diagnostics;
};

/// Probes what has not been probed, which takes seconds the first time.
DoctorReport doctor(std::stop_token stop = {});

/// Makes the next operation probe again.
Status forgetProbes();

/// Compilers and SDK folders that this user added to the places that are searched.
Strings addedToolchainPaths();
/// Refuses a path where there is no clang and no SDK.
Status addToolchainPath(const std::string& path);
Status removeToolchainPath(const std::string& path);

} // namespace fatline::session
