#include "core/launcher/ruled_plan.h"

#include "core/driver/sides.h"
#include "core/plan/provenance.h"

namespace fatline {
namespace {

class RuledPlanner {
public:
    RuledPlanner(const RuledCommand& ruled, const WorkFolders& folders, const RuledPlanOptions& options,
                 std::stop_token stop)
        : m_ruled(ruled), m_folders(folders), m_options(options), m_stop(std::move(stop)) {}

    Result<RuledPlan> plan() {
        std::vector<TargetId> archs = m_ruled.archs();
        // Only the compiler knows what `all`, `native` or no arch at all stands for.
        if (archs.empty() && m_ruled.model() != Model::Host && !m_ruled.source().empty())
            if (const Result<CommandPlan> bare = planWords(m_ruled.base().texts()))
                archs = bare->target.settings.archIds();
        const RuledCommand::Added added = m_ruled.addedFor(archs);
        if (hasErrors(added.diagnostics))
            return *std::ranges::find(added.diagnostics, Severity::Error, &Diagnostic::severity);
        const Arguments arguments = m_ruled.with(added.whole);
        const Result<UserCommand> read = readUserCommand(arguments.texts(), false, m_options.folder);
        RuledPlan result{.command = read ? *read : opaqueCommand(arguments.texts()),
                         .sidesDiffer = !added.devices.empty(),
                         .diagnostics = added.diagnostics};
        Result<CommandPlan> planned = planSide(arguments);
        if (planned && result.sidesDiffer)
            planned = withDevices(std::move(*planned), archs, added.devices);
        if (!planned && result.sidesDiffer)
            return cannotSplitCompile(planned.error().message);
        if (planned) {
            result.plan = std::move(*planned);
        } else {
            result.passedThrough = planned.error();
            result.plan = wholePlan(result.command, m_ruled.source());
            if (m_options.tracesOrigins)
                trace(*result.plan.last, arguments);
        }
        return result;
    }

private:
    static void trace(Job& job, const Arguments& arguments) {
        Steps steps{job};
        traceOrigins(steps, arguments,
                     [&](const Arguments& fewer) { return Steps{{.id = job.id, .command = fewer.texts()}}; });
        job = std::move(steps.front());
    }

    static Steps stepsOf(CommandPlan plan) {
        if (plan.last)
            plan.jobs.push_back(std::move(*plan.last));
        return std::move(plan.jobs);
    }

    Result<CommandPlan> planWords(const Strings& words) const {
        if (m_options.isOneJob)
            return wholePlan(opaqueCommand(words), {});
        if (m_ruled.obstacle())
            return *m_ruled.obstacle();
        Result<UserCommand> command = readUserCommand(words, false, m_options.folder);
        if (!command)
            return command.error();
        command->foreseenImages = m_options.foreseenImages;
        return planCommand(*command, m_folders, m_stop);
    }

    Result<CommandPlan> planSide(const Arguments& arguments) const {
        Result<CommandPlan> plan = planWords(arguments.texts());
        if (!plan || !m_options.tracesOrigins)
            return plan;
        Steps steps = stepsOf(*plan);
        const std::string unit = unitOption(steps);
        traceOrigins(steps, arguments, [&](const Arguments& fewer) -> Result<Steps> {
            Result<CommandPlan> variant = planWords(fewer.texts());
            return variant ? Result(withUnit(stepsOf(std::move(*variant)), unit)) : variant.error();
        });
        if (plan->last) {
            plan->last = std::move(steps.back());
            steps.pop_back();
        }
        plan->jobs = std::move(steps);
        return plan;
    }

    Result<CommandPlan> withDevices(CommandPlan host, const std::vector<TargetId>& archs,
                                    const std::vector<Arguments>& added) const {
        if (host.files.size() != 1 || host.last)
            return passedThrough(msg("the command makes several files of it"));
        std::vector<DeviceSide> devices;
        for (const auto& [index, arch] : llvm::enumerate(archs)) {
            if (const size_t first = llvm::find(added, added[index]) - added.begin(); first < index) {
                devices.push_back({toString(arch), devices[first].steps});
                continue;
            }
            Result<CommandPlan> side = planSide(m_ruled.with(added[index]));
            if (!side)
                return side;
            devices.push_back({toString(arch), withUnit(std::move(side->jobs), unitOption(host.jobs))});
        }
        Result<Steps> steps = mergedSides(host.jobs, devices, m_ruled.source(), host.files.front().made);
        if (!steps)
            return steps.error();
        host.jobs = std::move(*steps);
        return host;
    }

    static std::string unitOption(const Steps& steps) {
        for (const Job& step : steps)
            if (const std::string* option = firstAmong(step.command, "-cuid=*"))
                return *option;
        return {};
    }

    /// The host and the devices must agree on it, and it follows from the arguments.
    static Steps withUnit(Steps steps, const std::string& option) {
        for (Job& step : steps)
            std::ranges::replace_if(
                step.command, [](const std::string& word) { return word.starts_with("-cuid="); }, option);
        return steps;
    }

    const RuledCommand& m_ruled;
    const WorkFolders& m_folders;
    const RuledPlanOptions& m_options;
    std::stop_token m_stop;
};

} // namespace

Result<RuledPlan> planRuledCommand(const RuledCommand& ruled, const WorkFolders& folders,
                                   const RuledPlanOptions& options, std::stop_token stop) {
    return RuledPlanner(ruled, folders, options, std::move(stop)).plan();
}

CommandPlan wholePlan(const UserCommand& command, const std::string& source) {
    const Stage stage = firstAmong(command.given, "-dlink")                  ? Stage::DeviceLink
                        : !source.empty() || firstAmong(command.given, "-c") ? Stage::Compile
                                                                             : Stage::Link;
    CommandPlan plan{.last = wholeJob(command, stage, valueAfter(command.given, "-o"))};
    plan.last->runsWhole = true;
    if (!source.empty())
        plan.last->inputs = {plan.last->source = source};
    describeTarget(command, plan);
    return plan;
}

} // namespace fatline
