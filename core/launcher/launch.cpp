#include "core/launcher/launch.h"

#include "core/build/slurm/allocation.h"
#include "core/launcher/command_run.h"
#include "core/launcher/launch_record.h"
#include "core/launcher/ruled_plan.h"
#include "core/launcher/shared_preludes.h"
#include "core/process/environment.h"
#include "core/process/jobserver.h"
#include "core/project/resolve.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {
namespace {

void giveTarget(CommandPlan& plan, const TargetSettings& settings) {
    TargetSettings& target = plan.target.settings;
    std::tie(target.name, target.cache, target.runOn, target.slurmArgs) =
        std::tie(settings.name, settings.cache, settings.runOn, settings.slurmArgs);
    for (Job& job : plan.jobs)
        job.target = settings.name;
    for (std::optional<Job>* job : {&plan.last, &plan.whole})
        if (*job)
            (*job)->target = settings.name;
}

} // namespace

Result<LaunchResult> launch(const UserCommand& given, const LaunchOptions& options, std::stop_token stop) {
    // The answer holds only before this process has opened files of its own.
    std::ignore = jobserverIsReachable();
    const Result<TemporaryFolder> work = TemporaryFolder::create();
    if (!work)
        return work.error();
    const WorkFolders folders(work->path());
    const Status made = makeFolders(folders.temporaries);
    const Result<UserCommand> command =
        made ? seenThroughWrappers(given, folders.temporaries, options.strict, stop) : made.error();
    if (command && mayUsePreludes(*command, options))
        joinPeers(*command);
    Result<CommandPlan> plan = command ? planCommand(*command, folders, stop) : command.error();
    if (stop.stop_requested())
        return LaunchResult{.stopped = true};
    if (!plan)
        return plan.error();
    return runCommandPlan(*command, std::move(*plan), options, {work->path()}, stop);
}

Result<LaunchResult> launchWithRules(const Strings& words, LaunchOptions options, std::stop_token stop) {
    std::ignore = jobserverIsReachable();
    const Result<TargetRules> rules = readRules(options.rulesFile);
    if (!rules)
        return rules.error();
    const TargetSettings settings = withTablesApplied({.name = options.target}, rules->tablePointers());
    RunPlace place{.supervision = Supervision::ofThisProcess()};
    place.outer.folder = rules->buildFolder;
    place.mayUseSlurm = usesSlurm(place.supervision.runOn.value_or(settings.runOn.value), isInAllocation());
    options.verifies |= place.supervision.verifies;
    // A node sees the build folder, but perhaps neither the temporary folder nor the cache.
    options.isIncremental |= settings.incremental.value;
    options.withoutPrelude |= !settings.prelude.value || place.mayUseSlurm;
    const Result<TemporaryFolder> work =
        TemporaryFolder::create(place.mayUseSlurm ? parentPath(options.rulesFile) : "");
    if (!work)
        return work.error();
    place.workFolder = work->path();
    const WorkFolders folders(work->path());
    if (const Status made = makeFolders(folders.temporaries); !made)
        return made.error();

    const RuledCommand ruled(words, *rules, {absolutePath("."), folders.temporaries}, stop);
    Result<RuledPlan> planned = planRuledCommand(ruled, folders, {}, stop);
    if (stop.stop_requested())
        return LaunchResult{.stopped = true};
    if (!planned)
        return planned.error();
    const UserCommand& command = planned->command;
    if (mayUsePreludes(command, options))
        joinPeers(command);
    place.hasNoPlainForm = planned->sidesDiffer;
    giveTarget(planned->plan, settings);
    Result<LaunchResult> result = runCommandPlan(command, std::move(planned->plan), options, place, stop);
    if (result || planned->sidesDiffer)
        return result;
    CommandPlan whole = wholePlan(command, ruled.source());
    giveTarget(whole, settings);
    return runCommandPlan(command, std::move(whole), options, place, stop);
}

bool notePassedThrough(const Strings& words, const Diagnostic& why, const LaunchOptions& options) {
    const std::string output = productOfCommand(words);
    if (output.empty())
        return false;
    const OuterBuild build = findOuterBuild();
    if (!options.withoutRecord) {
        RecordEntry entry{.label = {.started = std::chrono::system_clock::now()},
                          .targets = {{.output = output}},
                          .result = {.ok = true, .diagnostics = {passedThrough(why.message)}}};
        recordLaunch(entryText(std::move(entry), {}, build), recordPathOf(build, options.recordPath));
    }
    return mayMakeDeviceCode(words) && isFirstInBuild(build, why.message);
}

} // namespace fatline
