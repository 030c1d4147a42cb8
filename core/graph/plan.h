#pragma once

#include "core/graph/cmake_build.h"
#include "core/graph/job_graph.h"
#include "core/options/arguments.h"
#include "core/project/target_settings.h"
#include "core/store/basis.h"

namespace fatline {

struct CompiledObject {
    std::string source;
    std::string path;
};

struct PlannedTarget {
    /// With what was read from its inputs filled in: the model and the archs.
    TargetSettings settings;
    std::string output;
    std::string outputJob;
    std::string compiler; ///< its path
    bool usesNvcc = false;
    std::string toolchainSummary; ///< "clang 19.1.7, HIP 5.2"
    std::string toolchainReason;  ///< "it comes with HIP 7.2, which ROCM_PATH names"
    Driver driver = Driver::Classic;
    std::vector<Origin> workarounds; ///< what Fatline supplied, each once

    std::vector<CompiledObject> objects;

    /// What went into its link with device code: all of the first, and of the archives whatever members are needed.
    Strings wholeInputs;
    Strings searchedArchives;
    bool usesSharedDeviceCode = false;

    /// For each source, the driver's arguments without its files: the host's, or a standalone source's first arch's.
    std::vector<std::shared_ptr<const Arguments>> sourceArguments;
};

/// What became of one value of a setting.
struct SettingReach {
    std::string target;
    Origin origin;
    std::string value;
    Strings jobs;         ///< those whose command it changes; none means that it is ignored
    Strings overriddenIn; ///< those where a later argument wins over it
};

enum class PlanDetail {
    Commands,
    Origins, ///< also Job::origins and Plan::reach, which take more expansions the first time
};

struct Plan {
    std::string folder; ///< the project's: jobs run there, and relative paths start there
    std::vector<PlannedTarget> targets;
    JobGraph graph;
    std::vector<SettingReach> reach; ///< empty unless the plan was asked to trace origins
    Diagnostics diagnostics;
    /// What the driver's answers, and the search for libraries, rest on.
    std::vector<std::shared_ptr<const Basis>> bases;
    /// The project file or the request is at fault, not the computer or the inputs.
    bool settingsAreWrong = false;
    std::shared_ptr<const CMakeBuild> cmake; ///< null unless the project is CMake's
};

inline bool isIncremental(const Plan& plan, const Job& job) {
    return std::ranges::any_of(plan.targets, [&](const PlannedTarget& target) {
        return target.settings.incremental.value && target.settings.name == job.target;
    });
}

/// Whether the job's target leaves `prelude` or `cache` on.
inline bool settingIsOn(const Plan& plan, const Job& job, Sourced<bool> TargetSettings::* setting) {
    return std::ranges::none_of(plan.targets, [&](const PlannedTarget& target) {
        return target.settings.name == job.target && !(target.settings.*setting).value;
    });
}

} // namespace fatline
