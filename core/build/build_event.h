#pragma once

#include "core/plan/job.h"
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
};

/// Called from the build's threads, one call at a time.
using BuildListener = std::function<void(const BuildEvent&)>;

struct BuildOptions {
    unsigned jobs = 0; ///< 0: one for each core
    bool keepGoing = false;
    /// Called once if the build has to wait for another in the same project.
    std::function<void()> onWait;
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
