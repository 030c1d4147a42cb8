#pragma once

#include "core/graph/job.h"
#include "core/project/target_settings.h"
#include "core/support/diagnostic.h"

#include <chrono>
#include <functional>
#include <map>

namespace fatline {

enum class JobStatus { Running, UpToDate, Ran, Cached, Failed, Skipped, Cancelled };

/// As in JSON.
std::string_view name(JobStatus status);

/// Each job gives one event with its final status, after one with JobStatus::Running if it was started.
struct BuildEvent {
    std::string id;
    std::string target;
    Stage stage = Stage::Compile;
    std::string source;
    std::string arch;
    std::string parent;

    JobStatus status = JobStatus::Running;
    std::string reason;      ///< why it had to run, or was skipped
    std::string output;      ///< what the tool printed
    Diagnostics diagnostics; ///< this job's own, not yet merged or explained

    unsigned worker = 0;
    std::chrono::milliseconds start{}; ///< since the build began
    std::chrono::milliseconds duration{};
    uint64_t peakMemory = 0;

    size_t finishedJobs = 0;
    size_t totalJobs = 0;
    int exitCode = 0; ///< of the tool

    bool onCluster = false; ///< it was handed to Slurm
    std::string node;       ///< the Slurm node that ran it; empty if this computer did, and while it runs
};

/// Called from the build's threads, one call at a time.
using BuildListener = std::function<void(const BuildEvent&)>;

/// For a build that is one command of make's or Ninja's, beside others like it. They share their job slots and their
/// preludes. Errors are left unexplained, since there is no project file to speak of.
struct GuestOptions {
    std::string stateFolder; ///< stands in for the project's folder as the place of the build state
    std::string clockFile;   ///< a free name on the file system of the build
    std::string slotFolder;  ///< where the guests count their running jobs if there is no jobserver
    /// A tool that succeeds is not failed for a warning that means a wrong binary.
    bool trustsExitStatus = false;
    unsigned outerJobs = 0; ///< the -j of the whole build
    bool mayUseSlurm = false;
};

struct BuildOptions {
    unsigned jobs = 0; ///< 0: one for each core
    bool keepGoing = false;
    bool verifies = false; ///< also builds with the plain driver, and compares
    /// Called once if the build has to wait for another in the same project.
    std::function<void()> onWait;
    std::optional<GuestOptions> guest;
    std::optional<RunOn> runOn; ///< replaces each target's `run_on`
};

struct BuildResult {
    bool ok = false;
    bool stopped = false;
    bool settingsAreWrong = false;
    std::map<std::string, std::string> outputs; ///< by target, for those that are now up to date
    Diagnostics diagnostics;                    ///< merged across archs, explained, errors first
    std::chrono::milliseconds duration{};
};

enum class Outlook {
    Runs,
    Cached,
    IfInputsChange, ///< it runs only if the jobs before it give other bytes than last time
};

/// As in JSON.
std::string_view name(Outlook outlook);

struct StaleJob {
    std::string id;
    std::string reason;
    Outlook outlook = Outlook::Runs;
};

} // namespace fatline
