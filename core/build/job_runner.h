#pragma once

#include "core/build/prelude_use.h"

namespace fatline {

struct JobOutcome {
    JobStatus status = JobStatus::Skipped;
    std::string reason;
    std::string output;
    Diagnostics diagnostics;
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    std::chrono::milliseconds duration{};
    uint64_t peakMemory = 0;
    int exitCode = 0;
    bool isRepeatable = true;
    std::string node;

    bool isGood() const {
        return status == JobStatus::UpToDate || status == JobStatus::Ran || status == JobStatus::Cached;
    }
};

/// Makes one job's outputs and records how. When it fails, a target's output is as it was before. Thread-safe.
class JobRunner {
public:
    JobRunner(const Plan& plan, FileIndex& files, BuildState& state, ResultCache& cache, Staleness& staleness,
              bool trustsExitStatus);

    /// The outcome of a job that is up to date, with the warnings of its last run.
    JobOutcome replay(const Job& job, const JobRecord& record) const;

    /// None if the cache turns out not to hold the result.
    std::optional<JobOutcome> restore(const Job& job, const KnownRun& cached);

    /// With a null `prelude`, a job that names one runs without it.
    JobOutcome run(const Job& job, const ReadyPrelude* prelude, const ToolStarter& startTool);

private:
    static ToolRun runWithFallback(const Job& job, const ReadyPrelude* prelude, const ToolStarter& startTool);
    void takeEarlierOrder(const Job& job);
    bool isInPlace(const Job& job, const JobRecord& record);
    Status setOutputsAside(const Job& job);
    void putOutputsBack(const Job& job);
    JobOutcome accept(const Job& job, KnownRun& run, JobOutcome outcome);
    Strings fullOutputs(const Job& job) const;

    const Plan& m_plan;
    FileIndex& m_files;
    BuildState& m_state;
    ResultCache& m_cache;
    Staleness& m_staleness;
    bool m_trustsExitStatus;
};

} // namespace fatline
