#include "core/cmake/preview.h"

#include "core/checks/source_checks.h"
#include "core/cmake/arch_check.h"
#include "core/cmake/permanent_lines.h"
#include "core/cmake/scripts.h"
#include "core/plan/link/device_linker.h"
#include "core/plan/provenance.h"
#include "core/project/glob.h"
#include "core/project/unknown_name.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "core/support/path.h"

namespace fatline::cmake {
namespace {

Strings buildFoldersOf(const Setup& setup) {
    Strings folders;
    const std::string& project = setup.project.folder;
    Strings entries = listFolder(project);
    llvm::append_range(entries, listFolder(joinPath(project, buildFolderName)));
    for (const std::string& entry : entries)
        if (!fileName(entry).starts_with("fatline-"))
            if (const auto folder = importing::CMakeFolder::open(entry);
                folder && realPath(folder->sourceFolder()) == setup.place.sourceFolder)
                folders.push_back(pathBelow(project, entry));
    return folders;
}

class Previewer {
public:
    Previewer(const Setup& setup, const CodeModel& model, const Goal& goal, const BuildCommands& commands,
              Forecaster& forecaster)
        : m_setup(setup), m_model(model), m_forecaster(forecaster), m_folder(setup.rulesOf({}).projectFolder) {
        for (const auto& [name, own] : commands)
            for (const BuildCommand& command : own)
                m_made.insert(command.output);
        for (const Target* target : goal.targets)
            if (const auto own = commands.find(target->name); own != commands.end()) {
                ForeseenTarget& foreseen = m_targets.emplace_back(target);
                for (const BuildCommand& command : own->second)
                    if (goal.source.empty() || command.source == goal.source)
                        foreseen.commands.emplace_back(&command, nullptr);
            }
        foreseeCompiles();
        foreseeLinks();
    }

    const std::vector<ForeseenTarget>& targets() const { return m_targets; }

    void addTo(Plan& plan, bool tracesOrigins) const {
        std::vector<Job> jobs;
        for (const ForeseenTarget& foreseen : m_targets) {
            const size_t first = jobs.size();
            PlannedTarget& target = plan.targets.emplace_back(plannedTarget(foreseen));
            std::set<const Forecast*> heard;
            std::vector<Steps> steps(foreseen.commands.size());
            forEachInParallel(steps.size(), [&](size_t index) {
                addJobs(*foreseen.commands[index].first, *foreseen.commands[index].second, target.settings.name,
                        steps[index]);
            });
            for (const auto& [own, forecast] : llvm::zip(steps, llvm::make_second_range(foreseen.commands))) {
                llvm::move(own, std::back_inserter(jobs));
                if (heard.insert(forecast.get()).second)
                    report(forecast->diagnostics, *foreseen.target, plan.diagnostics);
            }
            if (jobs.size() > first)
                target.outputJob = jobs.back().id;
            if (tracesOrigins)
                llvm::append_range(plan.reach, reachOf(target.settings, std::span(jobs).subspan(first)));
        }
        plan.graph = JobGraph(std::move(jobs));
    }

private:
    void foreseeCompiles() {
        struct Group {
            const BuildCommand* first;
            const TargetRules* rules;
            std::shared_ptr<Forecast> forecast = std::make_shared<Forecast>();
        };
        std::map<std::tuple<const TargetRules*, std::string, std::vector<size_t>, Strings>, size_t> indices;
        std::vector<Group> groups;
        for (ForeseenTarget& target : m_targets) {
            const TargetRules& rules = m_setup.rulesOf(target.target->name);
            GlobSet fileTables;
            for (const SettingsTable& table : rules.tables)
                if (table.kind == TableKind::File)
                    fileTables.add(table.path.back());
            for (auto& [command, forecast] : target.commands) {
                if (command->source.empty())
                    continue;
                const auto [entry, isNew] = indices.try_emplace(
                    {&rules, command->folder, fileTables.matching(pathBelow(m_folder, command->source)),
                     Forecaster::withoutFiles(*command)},
                    groups.size());
                if (isNew)
                    groups.push_back({command, &rules});
                forecast = groups[entry->second].forecast;
            }
        }
        forEachInParallel(groups.size(), [&](size_t index) {
            *groups[index].forecast = m_forecaster.ofCompile(*groups[index].first, *groups[index].rules);
        });
    }

    void foreseeLinks() {
        std::map<std::string, std::set<std::pair<Model, TargetId>>> images;
        for (const ForeseenTarget& target : m_targets) {
            auto& own = images[target.target->name];
            for (const std::string& dependency : target.target->dependencies)
                own.insert(images[dependency].begin(), images[dependency].end());
            for (const auto& [command, forecast] : target.commands)
                if (forecast && (forecast->hasRdc || forecast->model == Model::OpenMp))
                    for (const TargetId& arch : forecast->archs)
                        own.emplace(forecast->model, arch);
        }
        const auto isMade = [this](const std::string& path) { return m_made.contains(path); };
        forEachInParallel(m_targets.size(), [&](size_t index) {
            const std::string& name = m_targets[index].target->name;
            for (auto& [command, forecast] : m_targets[index].commands)
                if (!forecast)
                    forecast = std::make_shared<const Forecast>(
                        command->isArchive ? ofArchive(*command)
                                           : m_forecaster.ofLink(*command, m_setup.rulesOf(name), isMade,
                                                                 {images.at(name).begin(), images.at(name).end()}));
        });
    }

    static Forecast ofArchive(const BuildCommand& command) {
        const Strings& words = command.words;
        return {.steps = {{.id = std::string(name(Stage::Archive)),
                           .stage = Stage::Archive,
                           .tool = fileName(words.front()),
                           .command = words,
                           .inputs = {words.begin() + 3, words.end()},
                           .outputs = {words[2]}}}};
    }

    void addJobs(const BuildCommand& command, const Forecast& forecast, const std::string& target,
                 std::vector<Job>& jobs) const {
        const std::string prefix = jobId(m_setup, command.output, {});
        for (Job& job : command.source.empty() ? Steps(forecast.steps) : Forecaster::stepsFor(command, forecast)) {
            job.id.insert(0, prefix);
            if (!job.parent.empty())
                job.parent.insert(0, prefix);
            job.target = target;
            job.source = pathBelow(m_folder, command.source);
            job.folder = command.folder;
            for (std::string& path : llvm::concat<std::string>(job.inputs, job.outputs))
                path = pathBelow(m_folder, command.whole(path));
            jobs.push_back(std::move(job));
        }
    }

    PlannedTarget plannedTarget(const ForeseenTarget& foreseen) const {
        const Target& target = *foreseen.target;
        PlannedTarget planned{.output = pathBelow(m_folder, target.output),
                              .toolchainReason = msg("CMake's cache names it")};
        TargetSettings known{
            .name = target.name, .location = target.location, .type = {*target.type}, .model = {Model::Host}};
        const TargetRules& rules = m_setup.rulesOf(target.name);
        for (const auto& [command, forecast] : foreseen.commands) {
            if (command->source.empty())
                continue;
            const std::string source = pathBelow(m_folder, command->source);
            known.sources.push_back({.path = {source}, .model = {forecast->model}, .isC = extension(source) == ".c"});
            planned.objects.push_back({source, pathBelow(m_folder, command->output)});
            if (planned.compiler.empty() || (forecast->model != Model::Host && known.model.value == Model::Host)) {
                known.model.value = forecast->model;
                known.rdc.value = forecast->hasRdc;
                planned.compiler = forecast->compiler;
                planned.usesNvcc = forecast->usesNvcc;
            }
            for (const TargetId& arch : forecast->archs)
                if (std::ranges::find(known.archs, arch, &Sourced<TargetId>::value) == known.archs.end()) {
                    const auto chosen = std::ranges::find(rules.archs, arch, &Sourced<TargetId>::value);
                    known.archs.push_back(chosen == rules.archs.end()
                                              ? Sourced<TargetId>{arch, {Origin::Kind::Default, "archs"}}
                                              : *chosen);
                }
        }
        if (planned.output.empty() && !planned.objects.empty())
            planned.output = planned.objects.back().path;
        const auto version = m_model.compilerVersions.find(planned.compiler);
        planned.toolchainSummary =
            fileName(planned.compiler) + (version == m_model.compilerVersions.end() ? "" : " " + version->second);
        planned.settings = withTablesApplied(std::move(known), rules.tablePointers());
        return planned;
    }

    /// Many targets have the same to say.
    static void report(const Diagnostics& found, const Target& target, Diagnostics& diagnostics) {
        for (Diagnostic diagnostic : found)
            if (std::ranges::find(diagnostics, diagnostic.message, &Diagnostic::message) == diagnostics.end()) {
                diagnostic.target = target.name;
                if (diagnostic.location.file.empty())
                    diagnostic.location = target.location;
                diagnostics.push_back(std::move(diagnostic));
            }
    }

    const Setup& m_setup;
    const CodeModel& m_model;
    Forecaster& m_forecaster;
    const std::string& m_folder;
    std::set<std::string> m_made;
    std::vector<ForeseenTarget> m_targets;
};

/// A table may be for a target that only another profile or variable brings about.
Diagnostics idleTables(const Setup& setup, const CodeModel& model, const Strings& names) {
    Diagnostics warnings;
    for (const SettingsTable& table : setup.project.tables) {
        if (!table.profile.empty() && table.profile != setup.selection.profile)
            continue;
        if (table.kind == TableKind::Target && !model.find(table.target))
            warnings.emplace_back(unknownTarget(table.target, names, table.location)).severity = Severity::Warning;
        if (table.kind != TableKind::File)
            continue;
        const Glob glob(table.path.back());
        const auto isMatch = [&](const auto& source) {
            return glob.matches(pathBelow(setup.rulesOf({}).projectFolder, source.first));
        };
        if (llvm::none_of(model.targets, [&](const Target& target) {
                return (table.target.empty() || table.target == target.name) && llvm::any_of(target.sources, isMatch);
            }))
            warnings.push_back(
                makeWarning("unused-table", msg("no target compiles '%1'", table.path.back()), table.location));
    }
    return warnings;
}

} // namespace

std::string jobId(const Setup& setup, const std::string& output, const std::string& step) {
    return pathBelow(setup.place.buildFolder, output) + "/" + step;
}

CMakeBuild describeFolder(const Setup& setup, const Configured& configured) {
    CMakeBuild build{.buildFolder = setup.place.buildFolder,
                     .presets = setup.place.presets,
                     .otherBuildFolders = buildFoldersOf(setup),
                     .inputs = presetFiles(setup.place.sourceFolder)};
    build.inputs.push_back(joinPath(setup.place.sourceFolder, cmakeListsName));
    for (const Diagnostic& diagnostic : configured.diagnostics)
        if (diagnostic.code == "cmake-error" && !diagnostic.location.file.empty())
            build.inputs.push_back(joinPath(setup.project.folder, diagnostic.location.file));
    if (!configured.folder)
        return build;
    llvm::append_range(build.inputs, configured.folder->inputFiles());
    build.generator = configured.folder->cached("CMAKE_GENERATOR");
    std::multimap<CacheVariable::Owner, CacheVariable> byOwner;
    for (CacheVariable& variable : configured.folder->variables()) {
        for (const Definition& definition : configured.definitions)
            if (definition.plainName() == variable.name) {
                variable.setBy = describe(definition.origin);
                // The project has not declared it, and may not even read it.
                if (variable.type == "UNINITIALIZED" && definition.origin.name != "variables")
                    variable.owner = CacheVariable::Owner::Advanced;
            }
        byOwner.emplace(variable.owner, std::move(variable));
    }
    llvm::append_range(build.variables, llvm::make_second_range(byOwner));
    return build;
}

Plan foresee(const Setup& setup, const Configured& configured, const CodeModel& model, const Goal& goal,
             PlanDetail detail, std::stop_token stop, const std::string& sideFolder) {
    const auto build = std::make_shared<CMakeBuild>(describeFolder(setup, configured));
    Plan plan{.folder = setup.rulesOf({}).projectFolder, .diagnostics = configured.diagnostics, .cmake = build};
    llvm::transform(model.targets, std::back_inserter(build->targetNames), std::mem_fn(&Target::name));
    build->toolCommand = model.toolCommand;
    Result<BuildCommands> commands = readCommands(model, setup.place.buildFolder, stop);
    const Result<TemporaryFolder> scratch = commands ? TemporaryFolder::create() : commands.error();
    if (!scratch) {
        plan.diagnostics.push_back(scratch.error());
        return plan;
    }
    const bool tracesOrigins = detail == PlanDetail::Origins;
    Forecaster forecaster(realPath(scratch->path()), tracesOrigins, stop);
    forecaster.splitsCompiles = sideFolder.empty();
    if (!sideFolder.empty())
        relocate(*commands, joinPath(sideFolder, ".jobs"));
    const Previewer previewer(setup, model, goal, *commands, forecaster);
    if (stop.stop_requested())
        return {.folder = plan.folder, .diagnostics = {makeError("stopped", msg("stopped"))}, .cmake = build};
    previewer.addTo(plan, tracesOrigins);
    llvm::append_range(plan.diagnostics, idleTables(setup, model, build->targetNames));
    llvm::append_range(plan.diagnostics, confirmArchs(setup, plan));
    llvm::append_range(plan.diagnostics, checkDirectives(plan));
    if (setup.selection.target.empty())
        llvm::append_range(plan.diagnostics, unreachedLinkerArguments(plan));
    build->permanentLines = permanentLines(setup, configured.definitions, previewer.targets());
    const LauncherFiles files(setup);
    if (!files.areWritten())
        for (const PlannedTarget& target : plan.targets)
            if (!files.isWrittenFor(setup.rulesOf(target.settings.name)))
                build->targetsWithNewSettings.push_back(target.settings.name);
    return plan;
}

Plan planProject(const Project& project, const Selection& selection, const ConfigureOptions& options, PlanDetail detail,
                 std::stop_token stop, const std::string& sideFolder) {
    Setup setup = setUp(project, selection, stop);
    Plan failed{.folder = project.folder, .diagnostics = setup.diagnostics, .settingsAreWrong = true};
    if (hasErrors(setup.diagnostics)) {
        failed.cmake = std::make_shared<const CMakeBuild>(describeFolder(setup, {}));
        return failed;
    }
    const Configured configured = configure(setup, options, stop);
    const Result<CodeModel> model = configured.ok ? readCodeModel(setup, *configured.folder) : CodeModel();
    const Result<Goal> goal = model ? goalOf(setup, *model, true) : model.error();
    if (configured.ok && goal)
        return foresee(setup, configured, *model, *goal, detail, stop, sideFolder);
    CMakeBuild build = describeFolder(setup, configured);
    if (model)
        llvm::transform(model->targets, std::back_inserter(build.targetNames), std::mem_fn(&Target::name));
    failed.cmake = std::make_shared<const CMakeBuild>(std::move(build));
    failed.diagnostics = configured.ok ? Diagnostics{goal.error()} : configured.diagnostics;
    failed.settingsAreWrong = configured.ok ? bool(model) : configured.settingsAreWrong();
    return failed;
}

} // namespace fatline::cmake
