#pragma once

#include "core/build/build_event.h"
#include "core/build/capacity.h"
#include "core/build/job_facts.h"
#include "core/build/slurm/remote_step.h"
#include "core/build/slurm/slurm.h"
#include "core/support/files.h"

namespace fatline {

/// Decides which jobs of one build go to Slurm's nodes, and sees them through. Thread-safe.
class RemoteJobs {
public:
    /// Null if the whole build runs on this computer.
    static Result<std::unique_ptr<RemoteJobs>> forBuild(const Plan& plan, const BuildOptions& options, FileIndex& files,
                                                        std::stop_token stop);

    RemoteJobs(const Plan& plan, const BuildOptions& options, FileIndex& files, std::optional<Allocation> allocation,
               TemporaryFolder exchange, std::stop_token stop);

    unsigned seats() const { return m_slurm.seats(); }

    /// `last` is the job's last run, or null.
    bool takes(const Job& job, const CommandFacts& command, const JobRecord* last) const;

    /// What went wrong on the way and was got over.
    Diagnostics warnings() const;

    /// One job's time on the cluster, which may take several runs of its tool.
    class Visit {
    public:
        /// Waits for a seat.
        Visit(RemoteJobs& remote, const CommandFacts& command, Demand demand, ToolStarter runHere);

        ToolRun run(const Job& job);

        /// Where the last run was; empty if here.
        const std::string& node() const { return m_node; }

    private:
        Result<ToolRun> runChecked(const Job& job);
        Result<StepAnswer> runWithRetries(const Job& job);
        Result<StepAnswer> attempt(const Job& job);

        RemoteJobs& m_remote;
        const CommandFacts& m_command;
        Demand m_demand;
        ToolStarter m_runHere;
        Slurm::Seat m_seat;
        std::string m_node;
        std::optional<Diagnostic> m_trouble;
    };

private:
    const TargetSettings& settingsOf(const Job& job) const;
    RunOn runOn(const TargetSettings& target) const { return m_runOn.value_or(target.runOn.value); }
    void warn(Diagnostic diagnostic, const Job& job);

    const Plan& m_plan;
    std::optional<RunOn> m_runOn;
    FileIndex& m_files;
    std::stop_token m_stop;
    TemporaryFolder m_exchange;
    Slurm m_slurm;
    std::atomic<unsigned> m_requests = 0;
    std::atomic<bool> m_gaveUp = false;

    mutable std::mutex m_mutex;
    Diagnostics m_warnings;
};

} // namespace fatline
