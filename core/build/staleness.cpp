#include "core/build/staleness.h"

#include "core/build/reasons.h"
#include "core/process/environment.h"
#include "core/shortcuts/prelude/prelude.h"
#include "core/shortcuts/split.h"
#include "core/support/message.h"

#include "core/build/tool_run.h"
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>

namespace fatline {
namespace {

bool hasLostMode(const std::string& path, const OutputRecord& recorded) {
    namespace fs = llvm::sys::fs;
    const fs::perms needed = recorded.executable ? fs::owner_read | fs::owner_exe : fs::owner_read;
    const auto permissions = fs::getPermissions(path);
    return permissions && (*permissions & needed) != needed;
}

} // namespace

std::vector<Facts> KnownRun::allFacts() const {
    std::vector<Facts> sets = given;
    llvm::append_range(sets, discovered);
    return sets;
}

bool KnownRun::isRepeatable() const {
    return !findFact(allFacts(), Fact::Kind::Unrepeatable) && !findFact(discovered, Fact::Kind::Unsettled);
}

bool KnownRun::isShareable() const {
    return isRepeatable() && !findFact(discovered, Fact::Kind::Unobserved) &&
           !findFact(discovered, Fact::Kind::OtherOutput);
}

Staleness::Staleness(const Plan& plan, FileIndex& files, const BuildState& state, ResultCache& cache)
    : m_plan(plan), m_files(files), m_state(state), m_cache(cache), m_facts(plan, files), m_observed(plan, files) {}

Verdict Staleness::check(const Job& job) {
    const auto last = job.outputs.empty() ? nullptr : m_state.job(job.outputs.front());
    if (!last)
        return {nullptr, msg("it has not been built yet")};
    const std::optional<Job> whole = last->ranUnsplit ? unsplit(job, m_plan.graph) : std::nullopt;
    Verdict verdict = compare(whole ? *whole : job, last);
    if (!verdict.isUpToDate()) {
        const std::scoped_lock lock(m_mutex);
        for (const std::string& output : job.outputs)
            m_causes[portableName(output)] = verdict.reason;
    }
    return verdict;
}

Verdict Staleness::compare(const Job& job, std::shared_ptr<const JobRecord> last) {
    const GivenFacts given = m_facts.given(job);
    std::vector<Facts> before;
    for (const std::string& id : llvm::concat<const std::string>(last->given, last->discovered))
        before.push_back(m_state.facts(id));
    if (llvm::is_contained(before, nullptr) || last->outputs.size() != job.outputs.size())
        return {last, msg("the record of its last run is incomplete")};
    std::vector<Facts> now{given.command->facts, given.own};
    for (const Facts& set : llvm::drop_begin(before, last->given.size()))
        now.push_back(m_observed.observeAgain(job, set));

    if (StaleCause change = describeChange(before, now); !change.reason.empty()) {
        const std::scoped_lock lock(m_mutex);
        const auto cause = m_causes.find(change.input);
        return {last, cause == m_causes.end() ? std::move(change.reason) : cause->second, !change.input.empty()};
    }
    if (const Fact* unrepeatable = findFact(now, Fact::Kind::Unrepeatable))
        return {last, describeUnrepeatable(*unrepeatable)};
    for (const auto& [output, recorded] : llvm::zip(job.outputs, last->outputs)) {
        if (const std::string digest = m_files.digest(output); digest != recorded.digest)
            return {last, digest.empty() ? msg("'%1' is missing", output) : msg("'%1' was overwritten", output)};
        if (!isIntermediate(output) && hasLostMode(m_files.fullPath(output), recorded))
            return {last, msg("'%1' has lost its permissions", output)};
    }
    return {std::move(last)};
}

bool Staleness::usesCache(const Job& job) const {
    return !job.outputs.empty() && settingIsOn(m_plan, job, &TargetSettings::cache) &&
           !hasNothingToDo(job, m_plan.folder);
}

std::optional<KnownRun> Staleness::findCached(const Job& job) {
    if (std::optional<KnownRun> run = findRun(job))
        return run;
    const std::optional<Job> whole = unsplit(job, m_plan.graph);
    return whole ? findRun(*whole) : std::nullopt;
}

std::optional<KnownRun> Staleness::findRun(const Job& job) {
    if (!usesCache(job))
        return std::nullopt;
    const GivenFacts given = m_facts.given(job);
    for (JobRecord& record : m_cache.candidates(given.ids())) {
        KnownRun run{std::move(record), {given.command->facts, given.own}};
        const auto stillHolds = [&](const std::string& id) {
            const Facts set = m_cache.facts(id);
            run.discovered.push_back(set);
            return set && m_observed.observeAgain(job, set)->id == id;
        };
        // The project's own files come last, and are the likelier to differ.
        if (llvm::all_of(llvm::reverse(run.record.discovered), stillHolds) &&
            run.record.outputs.size() == job.outputs.size() && m_cache.holdsOutputs(run.record))
            return run;
    }
    return std::nullopt;
}

namespace {

/// Follows a build without running it. A cached result is known in advance, so the jobs after it are judged exactly.
class Forecast {
public:
    explicit Forecast(const Plan& plan)
        : m_plan(plan), m_state(plan.folder), m_files(plan.folder, m_state), m_cache(cacheFolder(), 0),
          m_staleness(plan, m_files, m_state, m_cache) {}

    std::vector<StaleJob> take() {
        for (const Job& job : m_plan.graph.jobs())
            if (job.parent.empty() && job.stage != Stage::Prelude)
                judge(job);
        std::vector<StaleJob> stale;
        for (const Job& job : m_plan.graph.jobs())
            if (const auto& judged = m_judged[job.parent.empty() ? job.id : job.parent])
                stale.push_back({job.id, judged->reason, judged->outlook});
        return stale;
    }

private:
    const std::optional<StaleJob>& judge(const Job& job) {
        const auto [entry, isNew] = m_judged.try_emplace(job.id);
        std::optional<StaleJob>& judged = entry->second;
        if (!isNew)
            return judged;
        const Job* prelude = nullptr;
        const StaleJob* awaited = nullptr;
        for (const std::string& id : job.needs) {
            const Job& need = *m_plan.graph.find(id);
            if (need.stage == Stage::Prelude && job.stage != Stage::Prelude)
                prelude = &need;
            else if (const auto& before = judge(need); before && before->outlook != Outlook::Cached)
                awaited = &*before;
        }
        const Verdict verdict = m_staleness.check(job);
        if (awaited && (verdict.isUpToDate() || verdict.onlyInputsChanged)) {
            judged = StaleJob{job.id, awaited->reason, Outlook::IfInputsChange};
        } else if (!verdict.isUpToDate()) {
            const std::optional<KnownRun> cached = awaited ? std::nullopt : m_staleness.findCached(job);
            judged = StaleJob{job.id, verdict.reason, cached ? Outlook::Cached : Outlook::Runs};
            if (cached)
                for (const auto& [output, recorded] : llvm::zip(job.outputs, cached->record.outputs))
                    m_files.assume(output, recorded.digest);
        }
        if (prelude && judged && judged->outlook != Outlook::Cached)
            judge(*prelude);
        return judged;
    }

    const Plan& m_plan;
    BuildState m_state;
    FileIndex m_files;
    ResultCache m_cache;
    Staleness m_staleness;
    std::unordered_map<std::string, std::optional<StaleJob>> m_judged;
};

} // namespace

std::vector<StaleJob> staleJobs(const Plan& plan) {
    return Forecast(plan).take();
}

} // namespace fatline
