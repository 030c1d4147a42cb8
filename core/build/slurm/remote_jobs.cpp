#include "core/build/slurm/remote_jobs.h"

#include "core/process/environment.h"
#include "core/shortcuts/prelude/prelude.h"
#include "core/support/digest.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

using namespace std::chrono_literals;

constexpr unsigned attempts = 4;
constexpr uint64_t leastMemory = uint64_t{512} << 20;
constexpr uint64_t heavyMemory = uint64_t{1} << 30;

/// Shorter jobs are done here before a step has started, or before a job has left Slurm's queue.
constexpr auto worthAStep = 500ms;
constexpr auto worthTheQueue = 5s;

/// A tool that misses a file says so within this time.
constexpr auto quickFailure = 10s;

/// For a job that has never run here.
bool looksHeavy(const Job& job, const Plan& plan) {
    const auto isItsDeviceStep = [&](const Job& step) { return step.parent == job.id && !step.arch.empty(); };
    switch (job.stage) {
    case Stage::Compile:
    case Stage::Codegen: return true;
    case Stage::Assemble: return !job.arch.empty();
    case Stage::DeviceLink: return job.source.empty();
    default: return job.source.empty() && llvm::any_of(plan.graph.jobs(), isItsDeviceStep);
    }
}

/// By Slurm or the kernel: the tool itself, or one that it started.
bool wasKilled(const ProcessResult& process) {
    constexpr int terminated = 128 + 15;
    constexpr int killed = 128 + 9;
    return process.exitCode == terminated || process.exitCode == killed ||
           (process.exitCode != 0 && process.output.find("unable to execute command: Killed") != std::string::npos);
}

bool speaksOfMemory(const std::string& srunText) {
    const std::string text = llvm::StringRef(srunText).lower();
    return llvm::any_of(std::array{"oom-kill", "oom_kill", "out of memory", "memory limit"},
                        [&](const char* words) { return text.find(words) != std::string::npos; });
}

Diagnostic quoting(Diagnostic diagnostic, const std::string& printed) {
    constexpr size_t mostLines = 8;
    diagnostic.toolText = printed;
    for (const std::string& line : split(printed, '\n'))
        if (diagnostic.notes.size() < mostLines)
            diagnostic.notes.push_back({line});
    return diagnostic;
}

Diagnostic nodeDiffers(std::string message) {
    Diagnostic error = makeError("slurm-files-differ", std::move(message));
    error.fix = msg("Use a compiler and SDKs on the shared file system, or start the build on one of the nodes.");
    return error;
}

} // namespace

Result<std::unique_ptr<RemoteJobs>> RemoteJobs::forBuild(const Plan& plan, const BuildOptions& options,
                                                         FileIndex& files, std::stop_token stop) {
    const auto anyUsesSlurm = [&](bool inAllocation) {
        return llvm::any_of(plan.targets, [&](const PlannedTarget& target) {
            return usesSlurm(options.runOn.value_or(target.settings.runOn.value), inAllocation);
        });
    };
    if (options.guest && !options.guest->mayUseSlurm)
        return std::unique_ptr<RemoteJobs>();
    std::optional<Allocation> allocation = anyUsesSlurm(true) ? currentAllocation(stop) : std::nullopt;
    // Slurm has already put this build on the one node that it may use.
    if (!anyUsesSlurm(allocation.has_value()) || (allocation && allocation->isOnlyThisNode))
        return std::unique_ptr<RemoteJobs>();
    if (!findProgram("srun")) {
        if (!anyUsesSlurm(false))
            return std::unique_ptr<RemoteJobs>();
        Diagnostic error = makeError("srun-not-found", msg("this build is to run on Slurm, but srun was not found"));
        error.fix = msg("Build on a computer of the cluster, or with --run-on local.");
        return error;
    }
    Result<TemporaryFolder> exchange =
        TemporaryFolder::create(stateFolder(options.guest ? options.guest->stateFolder : plan.folder));
    if (!exchange)
        return exchange.error();
    return std::make_unique<RemoteJobs>(plan, options, files, std::move(allocation), std::move(*exchange), stop);
}

RemoteJobs::RemoteJobs(const Plan& plan, const BuildOptions& options, FileIndex& files,
                       std::optional<Allocation> allocation, TemporaryFolder exchange, std::stop_token stop)
    : m_plan(plan), m_runOn(options.runOn), m_files(files), m_stop(stop), m_exchange(std::move(exchange)),
      m_slurm(std::move(allocation), options.guest ? options.guest->outerJobs : options.jobs,
              "fatline-" + digestOf(m_exchange.path()).substr(0, 12), stop,
              options.guest ? options.guest->slotFolder : "") {}

const TargetSettings& RemoteJobs::settingsOf(const Job& job) const {
    return llvm::find_if(m_plan.targets, [&](const PlannedTarget& each) { return each.settings.name == job.target; })
        ->settings;
}

bool RemoteJobs::takes(const Job& job, const CommandFacts& command, const JobRecord* last) const {
    const RunOn wish = runOn(settingsOf(job));
    if (!usesSlurm(wish, m_slurm.hasAllocation() && !m_gaveUp))
        return false;
    // A shared file has another device number on each computer, and OpenMP names its kernels by that number.
    if (job.runsWhole || !job.scriptBundle.empty() || job.stage == Stage::Prelude ||
        (command.tracksIdentity && !job.dependencyFile.empty()))
        return false;
    if (!last)
        return looksHeavy(job, m_plan);
    return last->peakMemory >= heavyMemory ||
           std::chrono::milliseconds(last->milliseconds) >= (m_slurm.hasAllocation() ? worthAStep : worthTheQueue);
}

Diagnostics RemoteJobs::warnings() const {
    const std::scoped_lock lock(m_mutex);
    return m_warnings;
}

void RemoteJobs::warn(Diagnostic diagnostic, const Job& job) {
    diagnostic.severity = Severity::Warning;
    diagnostic.target = job.target;
    diagnostic.jobs = {job.id};
    const std::scoped_lock lock(m_mutex);
    m_warnings.push_back(std::move(diagnostic));
}

RemoteJobs::Visit::Visit(RemoteJobs& remote, const CommandFacts& command, Demand demand, ToolStarter runHere)
    : m_remote(remote), m_command(command),
      m_demand{demand.cores, std::max(leastMemory, demand.memory + demand.memory / 2)}, m_runHere(std::move(runHere)),
      m_seat(remote.m_slurm) {}

ToolRun RemoteJobs::Visit::run(const Job& job) {
    const bool mayRunHere = m_remote.runOn(m_remote.settingsOf(job)) == RunOn::Auto;
    m_node.clear();
    if (!m_trouble && !(mayRunHere && m_remote.m_gaveUp)) {
        Result<ToolRun> run = runChecked(job);
        if (run)
            return std::move(*run);
        m_trouble = run.error();
        if (mayRunHere && !m_remote.m_gaveUp.exchange(true)) {
            m_trouble->explanation = msg("The rest of the build ran on this computer.");
            m_remote.warn(*m_trouble, job);
        }
    }
    return mayRunHere ? m_runHere(job) : ToolRun{.failure = m_trouble};
}

/// A result is recorded as that of this computer's files, so the node must have had the same.
Result<ToolRun> RemoteJobs::Visit::runChecked(const Job& job) {
    Result<StepAnswer> answer = runWithRetries(job);
    if (!answer)
        return answer.error();
    ToolRun& run = answer->run;
    if (const std::string file = firstDifference(*answer, m_remote.m_files); !file.empty()) {
        // An edit during the build is the builder's to report.
        if (!m_remote.m_files.isSettled(file) && !(llvm::is_contained(job.inputs, file) && isIntermediate(file)))
            return m_runHere(job);
        return nodeDiffers(msg("'%1' is not the same on the node %2 as here", file, answer->node));
    }
    // A failed tool does not say what it read. One with a prelude is run again without it anyway.
    if (!run.succeeded() && !run.process.stopped && run.process.duration < quickFailure && preludeOf(job).empty()) {
        if (ToolRun here = m_runHere(job); !here.succeeded())
            return here;
        Diagnostic error = nodeDiffers(msg("'%1' fails on the node %2, but not here", job.id, answer->node));
        return quoting(std::move(error), run.process.output);
    }
    if (!surroundingsAreAlike(*answer, m_remote.m_files))
        run.process.observation.isComplete = false;
    m_node = answer->node;
    return std::move(run);
}

Result<StepAnswer> RemoteJobs::Visit::runWithRetries(const Job& job) {
    Result<StepAnswer> answer = attempt(job);
    std::optional<Diagnostic> loss;
    unsigned made = 1;
    for (; !answer && answer.error().code == "slurm-step-lost" && made < attempts; ++made) {
        loss = answer.error();
        answer = attempt(job);
    }
    if (!answer && answer.error().code == "slurm-step-lost") {
        Diagnostic error = answer.error();
        error.message = msg("Slurm did not finish '%1' in %2 attempts", job.id, made);
        error.fix = msg("The source is not at fault. Check 'slurm_args' and the nodes, or build with --run-on local.");
        return error;
    }
    if (loss)
        m_remote.warn(*loss, job);
    return answer;
}

Result<StepAnswer> RemoteJobs::Visit::attempt(const Job& job) {
    const std::string& folder = m_remote.m_plan.folder;
    const std::string requestPath = joinPath(m_remote.m_exchange.path(), std::to_string(++m_remote.m_requests));
    const StepRequest request{folder, job, m_command.toolFiles};
    if (const Status written = writeRequest(requestPath, request); !written)
        return written.error();

    SlurmStep step{{commandLineProgram(), "step", requestPath}, m_demand.cores, m_demand.memory};
    for (const SourcedText& argument : m_remote.settingsOf(job).slurmArgs)
        step.srunArguments.push_back(argument.value);
    const Result<ProcessResult> srun = m_seat.run(step);
    std::ignore = removeFile(requestPath);
    if (!srun)
        return srun.error();
    if (srun->stopped)
        return StepAnswer{.run = {.process = {.stopped = true}}};

    Diagnostic loss = quoting(
        makeError("slurm-step-lost", msg("Slurm lost the step for '%1', so it was run again", job.id)), srun->output);
    bool lacksMemory = speaksOfMemory(srun->output);
    if (srun->succeeded()) {
        Result<StepAnswer> answer = awaitAnswer(requestPath, folder, m_remote.m_stop);
        if (!answer || !wasKilled(answer->run.process))
            return answer;
        loss.notes.push_back({msg("%1 was killed on the node %2", job.tool, answer->node)});
        lacksMemory = true;
    }
    if (lacksMemory) {
        loss.notes.push_back({msg("the step had asked for %1 of memory", formatBytes(m_demand.memory))});
        m_demand.memory *= 4;
    }
    return loss;
}

} // namespace fatline
