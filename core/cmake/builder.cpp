#include "core/cmake/builder.h"

#include "core/build/record/build_record.h"
#include "core/build/slurm/slurm.h"
#include "core/cmake/messages.h"
#include "core/cmake/preview.h"
#include "core/cmake/scripts.h"
#include "core/cmake/tool_run.h"
#include "core/diagnostics/explain.h"
#include "core/process/environment.h"
#include "core/process/machine_limits.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline::cmake {
namespace {

/// What a build with nothing to do has to repeat, so that it need neither plan nor read the record.
struct Findings {
    std::string request;
    Diagnostics ofPlan;
    std::string recordStamp;
    Diagnostics ofJobs;
};

auto fieldsOf(MaybeConst<Findings> auto& findings) {
    return std::tie(findings.request, findings.ofPlan, findings.recordStamp, findings.ofJobs);
}

class Builder {
public:
    Builder(const Setup& setup, const Configured& configured, const CodeModel& model, const Goal& goal,
            const BuildOptions& options, const BuildWatchers& watchers, std::stop_token stop)
        : m_setup(setup), m_configured(configured), m_model(model), m_goal(goal), m_options(options),
          m_watchers(watchers), m_stop(std::move(stop)) {}

    BuildResult build() {
        const std::string path = m_setup.place.ownFile("findings");
        const Result<std::string> stored = readFile(path);
        m_findings = decodeFrame<Findings>(stored ? std::string_view(*stored) : "").value_or(Findings());
        if (const std::string request = requestDigest(); m_findings.request != request)
            m_findings = {request, plan().diagnostics};
        if (m_watchers.onPlan) {
            m_findings.ofPlan = plan().diagnostics;
            m_watchers.onPlan(plan());
        }
        BuildResult result{.stopped = m_stop.stop_requested(), .diagnostics = m_findings.ofPlan};
        if (!hasErrors(result.diagnostics))
            runTool(result);
        if (const std::string bytes = framed(encode(m_findings)); result.ok && (!stored || *stored != bytes))
            std::ignore = writeFileAtomically(path, bytes);
        return result;
    }

private:
    std::string requestDigest() const {
        Strings fields{m_configured.generation, m_setup.selection.target, stampText(programPath()),
                       encode(m_configured.diagnostics)};
        // Diagnostics name the lines of the settings.
        for (const std::string_view name : {projectFileName, localFileName})
            fields.push_back(stampText(joinPath(m_setup.project.folder, name)));
        return digestOfFields(fields);
    }

    const Plan& plan() {
        if (!m_plan)
            m_plan = foresee(m_setup, m_configured, m_model, m_goal, PlanDetail::Commands, m_stop);
        return *m_plan;
    }

    unsigned jobsAtOnce() const {
        const auto wantsSlurm = [&](const auto& entry) {
            return usesSlurm(
                m_options.runOn.value_or(Layers(entry.second.tablePointers()).template choice<RunOn>("run_on").value),
                isInAllocation());
        };
        if (m_options.jobs)
            return m_options.jobs;
        const unsigned cores = machineLimits().cores;
        return llvm::any_of(m_setup.rules, wantsSlurm)
                   ? std::max(cores, Slurm(currentAllocation(m_stop), 0, {}, m_stop).seats())
                   : cores;
    }

    /// make knows an object only in its target's own file.
    Strings goalArguments() {
        if (m_goal.source.empty())
            return m_setup.selection.target.empty() ? Strings() : Strings{m_setup.selection.target};
        Strings arguments;
        for (const PlannedTarget& target : plan().targets)
            for (const CompiledObject& object : target.objects) {
                const std::string path = joinPath(plan().folder, object.path);
                std::string folder = parentPath(path);
                while (!m_model.usesNinja && !isFile(joinPath(folder, "build.make")) && folder != parentPath(folder))
                    folder = parentPath(folder);
                if (!m_model.usesNinja)
                    llvm::append_values(arguments, "-f", joinPath(folder, "build.make"));
                arguments.push_back(pathBelow(m_setup.place.buildFolder, path));
            }
        return arguments;
    }

    Command toolCommand() {
        Command command = m_configured.command(m_setup, "cmake", {});
        command.arguments = m_model.toolCommand;
        command.arguments.push_back("-j" + std::to_string(jobsAtOnce()));
        if (m_options.keepGoing)
            command.arguments.emplace_back(m_model.usesNinja ? "-k0" : "-k");
        llvm::append_range(command.arguments, goalArguments());
        return command;
    }

    /// Only a compile that runs is verified. Its result comes from the cache.
    void makeCompilesRun() {
        std::set<std::string> objects;
        for (const PlannedTarget& target : plan().targets)
            for (const CompiledObject& object : target.objects)
                objects.insert(object.path);
        for (const Job& job : plan().graph.jobs())
            if (job.predicted && objects.contains(job.outputs.front()))
                std::ignore = removeFile(joinPath(plan().folder, job.outputs.front()));
    }

    void runTool(BuildResult& result) {
        if (m_options.verifies)
            makeCompilesRun();
        std::map<const Target*, FileStamp> archives;
        for (const Target* target : m_goal.targets)
            if (target->type == TargetType::Static)
                archives[target] = stampOf(target->output);
        const std::string recordBefore = stampText(recordPath());
        const Command command = toolCommand();
        Result<BuildToolRun> run =
            runBuildTool(command, m_setup, {{}, m_options.verifies, m_options.runOn}, m_watchers.onEvent, m_stop);
        if (!run)
            return result.diagnostics.push_back(run.error());
        const bool succeeded = run->process.succeeded();
        result.stopped = run->process.stopped;
        for (const auto& [target, before] : archives)
            if (const FileStamp now = stampOf(target->output); now != before && now.exists())
                tell(*run,
                     {.id = jobId(m_setup, target->output, "archive"), .target = target->name, .stage = Stage::Archive},
                     JobStatus::Ran);
        finishPlan(*run);

        const std::string recordNow = stampText(recordPath());
        if (std::exchange(m_findings.recordStamp, recordNow) != recordNow)
            m_findings.ofJobs = recordedFindings(!succeeded && recordNow != recordBefore);
        Diagnostics found = m_findings.ofJobs;
        if (!succeeded && !result.stopped && !hasErrors(found))
            found = messagesIn(run->process.output, m_setup);
        if (!succeeded && !result.stopped && !hasErrors(found))
            found.push_back(
                failureOf("build-tool-failed", msg("'%1' failed", shellLine(command.arguments)), run->process.output));
        if (hasErrors(found))
            explainDiagnostics(found, plan());
        weigh(found);
        result.ok = succeeded && !hasErrors(found);
        result.diagnostics.insert(hasErrors(found) ? result.diagnostics.begin() : result.diagnostics.end(),
                                  found.begin(), found.end());
        for (const Target* target : m_goal.targets)
            if (result.ok && m_goal.source.empty() && !target->output.empty())
                result.outputs[target->name] = pathBelow(m_setup.rulesOf({}).projectFolder, target->output);
        if (result.ok && !m_goal.source.empty())
            for (const PlannedTarget& target : plan().targets)
                result.outputs[target.settings.name] = target.objects.front().path;
    }

    void tell(BuildToolRun& run, const Job& job, JobStatus status) const {
        if (run.heardOf.insert(job.id).second && m_watchers.onEvent)
            m_watchers.onEvent({job.id, job.target, job.stage, job.source, job.arch, job.parent, status});
    }

    void finishPlan(BuildToolRun& run) {
        if (!m_watchers.onPlan)
            return;
        if (run.process.succeeded())
            for (const Job& job : plan().graph.jobs())
                if (job.parent.empty())
                    tell(run, job, JobStatus::UpToDate);
        if (run.preludes.empty())
            return;
        Plan whole = plan();
        llvm::append_range(run.preludes, whole.graph.jobs());
        whole.graph = JobGraph(std::move(run.preludes));
        m_watchers.onPlan(whole);
    }

    std::string recordPath() const { return joinPath(m_setup.place.buildFolder, recordFileName); }

    /// The record also has the warnings of what earlier builds made, whoever started them.
    Diagnostics recordedFindings(bool withErrors) const {
        Result<BuildRecord> record = readBuildRecord(recordPath());
        if (!record)
            return {};
        Diagnostics& found = record->result.diagnostics;
        std::erase_if(found, [&](const Diagnostic& diagnostic) {
            if (diagnostic.severity == Severity::Error)
                return !withErrors;
            return llvm::none_of(diagnostic.jobs, [&](const std::string& id) {
                const Job* job = record->plan.graph.find(id);
                const std::string source =
                    job && !job->source.empty() ? joinPath(m_setup.place.buildFolder, job->source) : "";
                return job && m_goal.holds(job->target) && (m_goal.source.empty() || source == m_goal.source) &&
                       (source.empty() || m_model.find(job->target)->sources.contains(source));
            });
        });
        std::ranges::for_each(found, rebaseFor(m_setup));
        return std::move(found);
    }

    /// The launcher only warns, so that the folder still builds without Fatline above it.
    void weigh(Diagnostics& found) const {
        if (!m_setup.layers().flag("allow_lost_kernels").value)
            for (Diagnostic& diagnostic : found)
                if (diagnostic.code == "kernel-lost" || diagnostic.code == "arch-lost")
                    diagnostic.severity = Severity::Error;
    }

    const Setup& m_setup;
    const Configured& m_configured;
    const CodeModel& m_model;
    const Goal& m_goal;
    const BuildOptions& m_options;
    const BuildWatchers& m_watchers;
    std::stop_token m_stop;
    std::optional<Plan> m_plan;
    Findings m_findings;
};

} // namespace

BuildResult buildProject(const Project& project, const Selection& selection, const BuildOptions& options,
                         const BuildWatchers& watchers, std::stop_token stop) {
    Setup setup = setUp(project, selection, stop);
    if (hasErrors(setup.diagnostics))
        return {.settingsAreWrong = true, .diagnostics = setup.diagnostics};
    const Configured configured =
        configure(setup, {.isForBuild = true, .onOutput = watchers.onOutput, .onWait = options.onWait}, stop);
    if (stop.stop_requested())
        return {.stopped = true};
    if (!configured.ok)
        return {.settingsAreWrong = configured.settingsAreWrong(), .diagnostics = configured.diagnostics};
    const Result<CodeModel> model = readCodeModel(setup, *configured.folder);
    const Result<Goal> goal = model ? goalOf(setup, *model, false) : model.error();
    if (!goal)
        return {.settingsAreWrong = bool(model), .diagnostics = {goal.error()}};
    return Builder(setup, configured, *model, *goal, options, watchers, stop).build();
}

} // namespace fatline::cmake
