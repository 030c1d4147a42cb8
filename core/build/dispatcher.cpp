#include "core/build/dispatcher.h"

#include "core/build/capacity.h"
#include "core/build/schedule.h"
#include "core/process/machine_limits.h"
#include "core/support/message.h"

#include <llvm/ADT/STLExtras.h>

#include <thread>

namespace fatline {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

/// For a job that has never run here.
constexpr uint64_t guessedMemory = uint64_t{256} << 20;

int64_t guessedMilliseconds(const Job& job, FileIndex& files) {
    const bool compiles = job.stage == Stage::Compile || job.stage == Stage::Codegen;
    return compiles && !job.source.empty() ? 100 + static_cast<int64_t>(files.stamp(job.source).size / 50) : 50;
}

/// With a cluster, -j counts the jobs there too, and so may far exceed this computer's cores.
unsigned localCores(const BuildOptions& options, const MachineLimits& limits, const RemoteJobs* remote) {
    return options.jobs && (!remote || options.jobs < limits.cores) ? options.jobs : limits.cores;
}

unsigned workers(const BuildOptions& options, const MachineLimits& limits, const BuildParts& parts) {
    const size_t jobs = parts.plan.graph.jobs().size();
    const size_t wanted = options.jobs ? options.jobs : limits.cores + (parts.remote ? parts.remote->seats() : 0);
    // A guest's worker that waits for another's prelude must not keep a job from starting.
    const size_t waiting = options.guest ? std::ranges::count(parts.plan.graph.jobs(), Stage::Prelude, &Job::stage) : 0;
    return std::clamp<size_t>(wanted + waiting, 1, jobs + 1);
}

class Dispatcher {
public:
    Dispatcher(const BuildParts& parts, const BuildOptions& options, const BuildListener& listener,
               std::stop_token stop, const MachineLimits& limits)
        : m_parts(parts), m_jobs(parts.plan.graph.jobs()), m_options(options), m_listener(listener), m_stop(stop),
          m_workers(workers(options, limits, parts)), m_staleness(parts.plan, parts.files, parts.state, parts.cache),
          m_runner(parts.plan, parts.files, parts.state, parts.cache, m_staleness,
                   options.guest && options.guest->trustsExitStatus),
          m_capacity(localCores(options, limits, parts.remote), limits.memory,
                     options.guest ? options.guest->slotFolder : ""),
          m_nodes(m_jobs.size()), m_schedule(linkNodes()) {}

    std::vector<JobOutcome> run() {
        {
            std::vector<std::jthread> threads;
            for (unsigned worker = 1; worker < m_workers; ++worker)
                threads.emplace_back([this, worker] { work(worker); });
            work(0);
        }
        for (size_t index = 0; index < m_jobs.size(); ++index)
            if (m_jobs[index].stage == Stage::Prelude && !m_schedule.isFinished(index))
                report(index, m_nodes[index].outcome = {.status = JobStatus::UpToDate}, 0);
        std::vector<JobOutcome> outcomes;
        // A tool follows its inner steps, so its outcome is still there for them.
        for (const auto& [job, node] : llvm::zip(m_jobs, m_nodes))
            outcomes.push_back(job.parent.empty() ? std::move(node.outcome) : m_nodes[indexOf(job.parent)].outcome);
        return outcomes;
    }

private:
    struct Node {
        std::vector<size_t> needs;
        std::vector<size_t> innerSteps;
        std::optional<size_t> prelude;
        std::optional<Verdict> verdict;
        std::optional<ReadyPrelude> ready;
        JobOutcome outcome;
        bool onCluster = false;
    };

    size_t indexOf(const std::string& id) const { return m_parts.plan.graph.find(id) - m_jobs.data(); }

    std::vector<Task> linkNodes() {
        std::vector<Task> tasks(m_jobs.size());
        for (const auto& [index, job] : llvm::enumerate(m_jobs)) {
            Node& node = m_nodes[index];
            tasks[index].onDemand = job.stage == Stage::Prelude || !job.parent.empty();
            if (!job.parent.empty()) {
                m_nodes[indexOf(job.parent)].innerSteps.push_back(index);
                continue;
            }
            for (const std::string& id : job.needs) {
                const size_t need = indexOf(id);
                if (m_jobs[need].stage == Stage::Prelude)
                    node.prelude = need;
                // A job needs its prelude only if it turns out that it must run.
                if (m_jobs[need].parent.empty() && (node.prelude != need || job.stage == Stage::Prelude))
                    node.needs.push_back(need);
            }
            const auto last = job.outputs.empty() ? nullptr : m_parts.state.job(job.outputs.front());
            tasks[index].needs = node.needs;
            tasks[index].milliseconds = last ? last->milliseconds : guessedMilliseconds(job, m_parts.files);
        }
        return tasks;
    }

    void work(unsigned worker) {
        std::unique_lock lock(m_mutex);
        while (!m_schedule.isDone()) {
            const std::optional<size_t> index = m_schedule.next();
            if (!index) {
                m_changed.wait(lock);
                continue;
            }
            Node& node = m_nodes[*index];
            const bool preludeIsDecided = !node.prelude || m_schedule.isFinished(*node.prelude);
            lock.unlock();
            std::optional<JobOutcome> outcome = bringUpToDate(*index, worker, preludeIsDecided);
            if (outcome)
                settle(*index, std::move(*outcome), worker);
            lock.lock();
            if (outcome)
                m_schedule.finish(*index);
            else
                awaitPrelude(*index);
            m_changed.notify_all();
        }
    }

    void awaitPrelude(size_t index) {
        m_schedule.postpone(index, *m_nodes[index].prelude);
        // The host's job comes last, and a guest has no other source to work on while it waits for that prelude.
        for (size_t other = 0; m_options.guest && other < m_jobs.size(); ++other)
            if (m_jobs[other].arch.empty() && m_nodes[other].prelude)
                m_schedule.want(*m_nodes[other].prelude);
    }

    /// None if the job has to wait for its prelude.
    std::optional<JobOutcome> bringUpToDate(size_t index, unsigned worker, bool preludeIsDecided) {
        const Job& job = m_jobs[index];
        Node& node = m_nodes[index];
        if (m_stop.stop_requested())
            return JobOutcome{JobStatus::Cancelled, msg("the build was stopped")};
        for (const size_t need : node.needs)
            if (const JobOutcome& before = m_nodes[need].outcome; !before.isGood())
                return JobOutcome{JobStatus::Skipped, before.status == JobStatus::Failed
                                                          ? msg("'%1' failed", m_jobs[need].id)
                                                          : before.reason};
        std::optional<Capacity::Lease> lease;
        const std::optional<FileLock> turn =
            m_options.guest && job.stage == Stage::Prelude ? takeTurnAtPrelude(job, lease) : std::nullopt;
        if (!node.verdict) {
            node.verdict = m_staleness.check(job);
            if (node.verdict->isUpToDate())
                return m_runner.replay(job, *node.verdict->last);
            if (const std::optional<KnownRun> cached = m_staleness.findCached(job))
                if (std::optional<JobOutcome> restored = m_runner.restore(job, *cached))
                    return restored;
        }
        if (const Job* failed = m_firstFailure; failed && !mayFollowFailure(job, *failed))
            return JobOutcome{JobStatus::Skipped, msg("'%1' failed", failed->id)};
        if (!preludeIsDecided)
            return std::nullopt;

        return start(index, worker, lease);
    }

    JobOutcome start(size_t index, unsigned worker, std::optional<Capacity::Lease>& lease) {
        const Job& job = m_jobs[index];
        const Node& node = m_nodes[index];
        const std::optional<ReadyPrelude>* ready = node.prelude ? &m_nodes[*node.prelude].ready : nullptr;
        const ReadyPrelude* prelude = ready && *ready ? &**ready : nullptr;
        const Demand demand = demandOf(index);
        const auto runHere = [&](const Job& form) { return runTool(form, m_parts.plan.folder, m_stop); };
        const CommandFacts* command = m_parts.remote && !hasNothingToDo(job, m_parts.plan.folder)
                                          ? m_staleness.facts().given(job).command
                                          : nullptr;
        if (!command || !m_parts.remote->takes(job, *command, node.verdict->last.get())) {
            if (!lease)
                lease.emplace(m_capacity, demand, m_stop);
            report(index, {JobStatus::Running, node.verdict->reason}, worker);
            return m_runner.run(job, prelude, runHere);
        }
        RemoteJobs::Visit visit(*m_parts.remote, *command, demand, [&](const Job& form) {
            const Capacity::Lease cores(m_capacity, demand, m_stop);
            return runHere(form);
        });
        m_nodes[index].onCluster = true;
        report(index, {JobStatus::Running, node.verdict->reason}, worker);
        JobOutcome outcome = m_runner.run(job, prelude, [&](const Job& form) { return visit.run(form); });
        outcome.node = visit.node();
        return outcome;
    }

    /// One guest builds a prelude, and the others then find it in the cache. The lock is taken only with a lease, or
    /// one guest would claim all preludes and build them in a row.
    std::optional<FileLock> takeTurnAtPrelude(const Job& job, std::optional<Capacity::Lease>& lease) {
        while (!m_stop.stop_requested()) {
            lease.emplace(m_capacity, Demand{.memory = guessedMemory}, m_stop);
            if (std::optional<FileLock> lock = FileLock::tryAcquire(job.outputs.front() + ".lock"))
                return lock;
            lease.reset();
            std::this_thread::sleep_for(milliseconds(20));
        }
        return std::nullopt;
    }

    /// The same file's other archs have their say, so that an error can be called "gfx1030 only".
    bool mayFollowFailure(const Job& job, const Job& failed) const {
        return m_options.keepGoing ||
               (job.source == failed.source && job.target == failed.target && job.stage == failed.stage);
    }

    Demand demandOf(size_t index) {
        const Node& node = m_nodes[index];
        unsigned cores = 1;
        for (llvm::StringRef argument : m_jobs[index].command)
            if (argument.consume_front("--wrapper-jobs="))
                argument.getAsInteger(10, cores);
        std::set<std::string> archs;
        for (const size_t step : node.innerSteps)
            if (!m_jobs[step].arch.empty())
                archs.insert(m_jobs[step].arch);
        cores = std::max<size_t>(1, std::min<size_t>(cores, archs.size()));

        const std::scoped_lock lock(m_reportMutex);
        const uint64_t likePeers = std::max(guessedMemory, m_peakOfStage[m_jobs[index].stage]);
        // What is remembered is the peak of the largest child.
        return {cores, cores * (node.verdict->last ? node.verdict->last->peakMemory : likePeers)};
    }

    void settle(size_t index, JobOutcome outcome, unsigned worker) {
        const Job& job = m_jobs[index];
        Node& node = m_nodes[index];
        if (outcome.reason.empty())
            outcome.reason = node.verdict->reason;
        if (job.stage == Stage::Prelude) {
            // Its users give its warnings; and if it failed, they run without it and give the errors.
            outcome.diagnostics.clear();
            outcome.output.clear();
            if (outcome.status == JobStatus::Failed)
                outcome = {JobStatus::Skipped, msg("it did not compile, so its jobs run without it")};
            if (outcome.isGood())
                node.ready.emplace(job, *m_parts.state.job(job.outputs.front()),
                                   node.prelude ? &*m_nodes[*node.prelude].ready : nullptr, m_parts.state,
                                   m_parts.files);
        }
        if (const Job* none = nullptr; outcome.status == JobStatus::Failed)
            m_firstFailure.compare_exchange_strong(none, &job);
        report(index, node.outcome = std::move(outcome), worker);
    }

    void report(size_t index, const JobOutcome& outcome, unsigned worker) {
        const std::scoped_lock lock(m_reportMutex);
        uint64_t& peak = m_peakOfStage[m_jobs[index].stage];
        peak = std::max(peak, outcome.peakMemory);
        if (!m_listener)
            return;
        std::vector<size_t> reported = m_nodes[index].innerSteps;
        reported.push_back(index);
        for (const size_t each : reported) {
            const Job& job = m_jobs[each];
            m_reportedJobs += outcome.status != JobStatus::Running;
            BuildEvent event{job.id,   job.target, job.stage,      job.source,
                             job.arch, job.parent, outcome.status, outcome.reason};
            if (each == index)
                event.output = outcome.output;
            for (const Diagnostic& diagnostic : outcome.diagnostics)
                if (diagnostic.jobs.empty() ? each == index : diagnostic.jobs.front() == job.id)
                    event.diagnostics.push_back(diagnostic);
            event.worker = worker;
            event.start = std::chrono::duration_cast<milliseconds>(outcome.start - m_start);
            event.duration = outcome.duration;
            event.peakMemory = outcome.peakMemory;
            event.finishedJobs = m_reportedJobs;
            event.totalJobs = m_jobs.size();
            event.exitCode = outcome.exitCode;
            event.onCluster = m_nodes[index].onCluster;
            event.node = outcome.node;
            m_listener(event);
        }
    }

    BuildParts m_parts;
    const std::vector<Job>& m_jobs;
    const BuildOptions& m_options;
    const BuildListener& m_listener;
    std::stop_token m_stop;
    unsigned m_workers;
    Clock::time_point m_start = Clock::now();
    Staleness m_staleness;
    JobRunner m_runner;
    Capacity m_capacity;
    std::vector<Node> m_nodes;
    std::atomic<const Job*> m_firstFailure = nullptr;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    Schedule m_schedule;

    std::mutex m_reportMutex;
    size_t m_reportedJobs = 0;
    std::map<Stage, uint64_t> m_peakOfStage;
};

} // namespace

std::vector<JobOutcome> dispatchJobs(const BuildParts& parts, const BuildOptions& options,
                                     const BuildListener& listener, std::stop_token stop) {
    return Dispatcher(parts, options, listener, std::move(stop), machineLimits()).run();
}

} // namespace fatline
