#pragma once

#include "core/build/build_event.h"
#include "core/build/observe/observed_facts.h"
#include "core/store/result_cache.h"

namespace fatline {

/// A job's result with the facts that it came from.
struct KnownRun {
    JobRecord record;
    std::vector<Facts> given;
    std::vector<Facts> discovered;

    std::vector<Facts> allFacts() const;
    /// Whether the same facts would give the same result again.
    bool isRepeatable() const;
    /// Whether the facts and the outputs are all that there is to the run, so that another build may take it.
    bool isShareable() const;
};

struct Verdict {
    std::shared_ptr<const JobRecord> last; ///< null if the job has never succeeded here
    std::string reason;                    ///< empty if it is up to date
    bool onlyInputsChanged = false;

    bool isUpToDate() const { return reason.empty(); }
};

/// Says whether a job has to run, and why. It starts nothing and writes nothing. Ask about a job only when the outputs
/// that it needs are final. Thread-safe.
class Staleness {
public:
    Staleness(const Plan& plan, FileIndex& files, const BuildState& state, ResultCache& cache);

    FactFinder& facts() { return m_facts; }
    ObservedFacts& observed() { return m_observed; }

    Verdict check(const Job& job);
    std::optional<KnownRun> findCached(const Job& job);
    bool usesCache(const Job& job) const;

private:
    Verdict compare(const Job& job, std::shared_ptr<const JobRecord> last);
    std::optional<KnownRun> findRun(const Job& job);

    const Plan& m_plan;
    FileIndex& m_files;
    const BuildState& m_state;
    ResultCache& m_cache;
    FactFinder m_facts;
    ObservedFacts m_observed;

    std::mutex m_mutex;
    /// By portable name: why an output is being made again, so that the jobs after it can name the first cause.
    std::unordered_map<std::string, std::string> m_causes;
};

/// What a build of the plan would do now.
std::vector<StaleJob> staleJobs(const Plan& plan);

} // namespace fatline
