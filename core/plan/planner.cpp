#include "core/plan/planner.h"

#include "core/checks/flag_checks.h"
#include "core/checks/settings_check.h"
#include "core/checks/source_checks.h"
#include "core/driver/wrappers/added_flags.h"
#include "core/plan/compile/compile_arguments.h"
#include "core/plan/link/device_linker.h"
#include "core/plan/link/prebuilt.h"
#include "core/plan/target_jobs.h"
#include "core/process/environment.h"
#include "core/shortcuts/parts/parts.h"
#include "core/shortcuts/prelude/prelude.h"
#include "core/shortcuts/split.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using Form = DeviceCode::Form;

bool compiles(const TargetSettings& target, Model model) {
    return llvm::any_of(target.sources, [&](const SourceSettings& source) { return source.model.value == model; });
}

/// For the device code of every source.
bool alwaysHasFlag(const TargetSettings& target, llvm::StringRef spellings) {
    const auto isIt = [&](const SourcedText& flag) { return isAmong(flag.value, spellings); };
    for (const SourceSettings& source : target.sources)
        for (const CompileSettings& side : source.devices)
            if (llvm::none_of(side.flags, isIt) && llvm::none_of(side.sideFlags, isIt))
                return false;
    return true;
}

ToolchainNeeds needsOf(const TargetSettings& target, const Linkage& given) {
    ToolchainNeeds needs;
    for (const Model model : {Model::Hip, Model::Cuda, Model::OpenMp, Model::Standalone})
        if (compiles(target, model) || (model == Model::Standalone && target.model.value == model))
            for (const auto& arch : target.archs)
                needs.archs[{model, arch.value.vendor}].push_back(arch);
    if (finishesDeviceCode(target))
        needs.runtimes = given.runtimes;
    const bool hasKernelSources = compiles(target, Model::Hip) || compiles(target, Model::Cuda);
    needs.classicDriver = (target.driver.value == Driver::Classic && hasKernelSources) ||
                          (finishesDeviceCode(target) && given.holds(Form::ClassicRdc, Model::Hip));
    needs.deviceLibraries = !alwaysHasFlag(target, "-nogpulib -nocudalib --no-offloadlib");
    needs.runtimeHeaders = !alwaysHasFlag(target, "-nogpuinc -nocudainc --no-offload-inc");
    for (const LinkInput& input : given.inputs)
        for (const DeviceCode& code : input.code)
            if (needs.preferredMajor == 0)
                needs.preferredMajor = code.compilerMajor;
    return needs;
}

/// The inputs' driver if they have one; else the compiler's default, unless that cannot do what is asked.
Driver chooseDriver(const TargetContext& context, const Linkage& given, bool linksArchsApart) {
    const TargetSettings& target = context.settings;
    if (context.usesNvcc())
        return Driver::Classic;
    if (compiles(target, Model::OpenMp))
        return Driver::New;
    if (target.driver.value != Driver::Auto)
        return target.driver.value;
    if (given.holds(Form::NewRdc))
        return Driver::New;
    if (given.holds(Form::ClassicRdc))
        return Driver::Classic;
    const DriverTraits& traits = context.traits;
    // The classic driver cannot link CUDA's device code, and the new one cannot link each arch in its own way, or in
    // parts.
    const bool isNewForCuda = context.rdc.value || traits.cudaDefaultsToNewDriver;
    const bool isNewForHip =
        traits.hipDefaultsToNewDriver && !(context.rdc.value && linksArchsApart && traits.hasClassicDriver);
    return (compiles(target, Model::Cuda) && isNewForCuda) || (compiles(target, Model::Hip) && isNewForHip)
               ? Driver::New
               : Driver::Classic;
}

void chooseDriverAndRdc(TargetContext& context, const Linkage& given, bool linksArchsApart) {
    const TargetSettings& target = context.settings;
    const auto hasDeviceCode = [](const SourceSettings& source) { return source.model.value != Model::Host; };
    // Only a device link makes one image of several sources.
    if (target.type.value == TargetType::Device && !target.rdc.value &&
        llvm::count_if(target.sources, hasDeviceCode) + given.inputs.size() > 1)
        context.rdc = {true, target.type.origin};
    context.driver = chooseDriver(context, given, linksArchsApart);
    if (target.driver.value == Driver::Classic && compiles(target, Model::OpenMp)) {
        Diagnostic error = makeError("openmp-needs-new-driver", msg("OpenMP has no classic offload driver"),
                                     target.driver.origin.location);
        error.fix = msg("Set driver = \"auto\".");
        error.edits = {{{"targets", target.name}, "driver", std::string("auto")}};
        context.report(error);
    }
}

void inferModel(TargetSettings& target, const Linkage& given) {
    if (!target.sources.empty())
        return;
    for (const LinkInput& input : given.inputs)
        if (!input.code.empty() && input.kind != LinkInput::Kind::SharedLibrary &&
            target.model.value.value_or(Model::Host) == Model::Host)
            target.model = {input.code.front().model, input.origin};
}

class Planner {
public:
    Planner(const Project& project, const Selection& selection, const PlanOptions& options, std::stop_token stop)
        : m_project(project), m_selection(selection), m_examine(options.examine),
          m_isPlain(!options.plainFolder.empty()), m_traces(options.detail == PlanDetail::Origins),
          m_stop(std::move(stop)), m_outputFolder(options.plainFolder + options.sideFolder),
          m_takesShortcuts(m_outputFolder.empty()) {
        if (m_outputFolder.empty())
            m_outputFolder = joinPath(buildFolderName, selection.profile.empty() ? "default" : selection.profile);
        m_plan.folder = project.folder;
        m_resolveContext.nativeGpus = [this] { return nativeGpus(installed(), m_stop); };
    }

    Plan plan() {
        m_resolved = resolve(m_project, m_selection, m_resolveContext);
        for (const TargetSettings& target : m_resolved.targets)
            for (const Diagnostic& error : checkFlags(m_project, target))
                if (llvm::none_of(m_resolved.diagnostics,
                                  [&](const Diagnostic& other) { return other.location == error.location; }))
                    m_resolved.diagnostics.push_back(error);
        m_linksArchsApart = llvm::any_of(m_resolved.targets, [](const TargetSettings& target) {
            return archLinkedUnlikeFirst(target, Vendor::Amd).has_value() || target.incremental.value;
        });
        for (size_t index = 0;
             index < m_resolved.targets.size() && !hasErrors(m_resolved.diagnostics) && !m_stop.stop_requested();
             ++index)
            planTarget(index);
        llvm::append_range(m_plan.bases, m_answers.bases());
        if (m_stop.stop_requested())
            m_jobs.clear();
        m_plan.settingsAreWrong = hasErrors(m_resolved.diagnostics);
        if (m_takesShortcuts)
            m_jobs = withPreludes(withParts(withSplitCompiles(std::move(m_jobs)),
                                            std::bind_front(isIncremental, std::cref(m_plan)), m_plan.diagnostics),
                                  m_plan, {joinPath(cacheFolder(), "preludes"), m_examine, m_stop});
        m_plan.graph = JobGraph(std::move(m_jobs));
        m_plan.graph.assertIsRunnable();
        llvm::append_range(m_plan.diagnostics, checkDirectives(m_plan));
        m_plan.diagnostics.insert(m_plan.diagnostics.begin(), m_resolved.diagnostics.begin(),
                                  m_resolved.diagnostics.end());
        // A library that is planned alone may inherit arguments which are meant for the program.
        const bool seesEveryLink = m_selection.target.empty() ||
                                   (!m_plan.targets.empty() && finishesDeviceCode(m_plan.targets.back().settings));
        if (!hasErrors(m_plan.diagnostics) && seesEveryLink)
            llvm::append_range(m_plan.diagnostics, unreachedLinkerArguments(m_plan));
        if (m_stop.stop_requested())
            m_plan.diagnostics = {makeError("stopped", msg("stopped"))};
        return std::move(m_plan);
    }

private:
    const Installed& installed() {
        if (!m_installed)
            m_installed = discover(m_stop);
        return *m_installed;
    }

    std::optional<Linkage> gatherInputs(const TargetSettings& target) {
        Diagnostics diagnostics;
        const auto basis = std::make_shared<Basis>();
        m_plan.bases.push_back(basis);
        PrebuiltReader reader(m_project.folder, *basis, diagnostics);
        const Linkage prebuilt = reader.read(target);
        const Linkage files{.inputs = prebuilt.inputs};
        std::vector<LinkagePart> parts{{&files}};
        for (const auto& [name, origin] : target.uses) {
            const auto product = m_products.find(name);
            if (product == m_products.end()) {
                report(diagnostics, target);
                return std::nullopt;
            }
            parts.push_back({&product->second, &origin});
        }
        const Linkage libraries{{}, prebuilt.libraries, prebuilt.runtimes, prebuilt.needsCxx};
        parts.push_back({&libraries});
        Linkage given = combined(parts);
        if (finishesDeviceCode(target))
            reader.addLibrariesOfFlags(flagArguments(target.linkFlags), given);
        report(diagnostics, target);
        return hasErrors(diagnostics) ? std::nullopt : std::optional(given);
    }

    /// A target also gets the packages of those that it uses, whose headers it includes.
    std::optional<TargetSettings> withAddedFlags(TargetSettings target) {
        SourcedList& packages = m_packages[target.name] = target.packages;
        for (const SourcedText& used : target.uses)
            for (const SourcedText& package : m_packages[used.value])
                if (!llvm::is_contained(packages, package))
                    packages.push_back(package);
        const Asker ask = m_answers.asker(m_project.folder, m_stop);
        Status status = isHipcc(target.toolchain.value) ? takeFromHipcc(target, m_project.folder, ask) : Status();
        for (auto package = packages.begin(); status && package != packages.end(); ++package)
            status = addPackage(target, *package, ask);
        if (status)
            return target;
        report({status.error()}, target);
        return std::nullopt;
    }

    void checkOutputIsFree(const PlannedTarget& planned, TargetContext& context) {
        const TargetSettings& target = planned.settings;
        if (const auto [owner, isNew] = m_ownerOfOutput.try_emplace(planned.output, target.name); !isNew) {
            Diagnostic error = makeError(
                "output-name-taken",
                msg("the targets '%1' and '%2' would both make '%3'", owner->second, target.name, planned.output),
                target.outputName.origin.location);
            error.fix = msg("Give one of them another 'output_name'.");
            context.report(error);
        }
    }

    void planTarget(size_t index) {
        std::optional<TargetSettings> settings = withAddedFlags(m_resolved.targets[index]);
        const std::optional<Linkage> given = settings ? gatherInputs(*settings) : std::nullopt;
        if (!given)
            return;
        if (const auto archs = archsOf(given->inputs); m_resolved.targets[index].archs.empty() && !archs.empty()) {
            m_resolveContext.inferredArchs[m_resolved.targets[index].name] = archs;
            m_resolved = resolve(m_project, m_selection, m_resolveContext);
            settings = hasErrors(m_resolved.diagnostics) ? std::nullopt : withAddedFlags(m_resolved.targets[index]);
            if (!settings)
                return;
        }
        PlannedTarget planned{.settings = std::move(*settings)};
        TargetSettings& target = planned.settings;
        inferModel(target, *given);

        const auto toolchain = chooseToolchain(installed(), target, needsOf(target, *given), m_project.folder, m_stop);
        if (!toolchain) {
            report({toolchain.error()}, target);
            return;
        }
        addHostOpenMp(target, toolchain->compiler, installed().sdks);
        TargetContext context(target, *toolchain, m_answers, m_project.folder, m_outputFolder, m_traces, m_stop);
        context.isPlain = m_isPlain;
        chooseDriverAndRdc(context, *given, m_linksArchsApart);
        const Linkage product = planTargetJobs(context, *given, m_outputFolder, planned);
        checkOutputIsFree(planned, context);
        if (!hasErrors(context.diagnostics))
            llvm::append_range(context.diagnostics, confirmSettings(target, context.jobs));
        report(toolchain->warnings, target);
        report(context.diagnostics, target);
        if (hasErrors(context.diagnostics)) {
            context.jobs.clear();
            planned.outputJob.clear();
        } else {
            m_products[target.name] = product;
            if (m_traces)
                llvm::append_range(m_plan.reach, reachOf(target, context.jobs));
        }
        if (m_jobs.empty())
            m_jobs = std::move(context.jobs);
        else
            llvm::move(context.jobs, std::back_inserter(m_jobs));
        planned.compiler = toolchain->compiler.path;
        planned.usesNvcc = context.usesNvcc();
        planned.toolchainReason = toolchain->reason;
        planned.toolchainSummary = toolchain->summary();
        planned.driver = context.driver;
        planned.objects = std::move(context.objects);
        planned.workarounds = context.workarounds;
        planned.sourceArguments = std::move(context.sourceArguments);
        m_plan.targets.push_back(std::move(planned));
    }

    /// A fix that is written in the target's table would lose to the profile or the local file.
    void aimEdits(std::vector<SettingEdit>& edits) const {
        for (SettingEdit& edit : edits) {
            const auto table = m_project.tableToSet(edit.table.back(), m_selection.profile, edit.key);
            if (!table || (edit.key == "archs" && !m_selection.archs.empty())) {
                edits.clear();
                return;
            }
            edit.table = *table;
        }
    }

    /// Targets that inherit one setting share its problem.
    void report(const Diagnostics& diagnostics, const TargetSettings& target) {
        for (Diagnostic diagnostic : diagnostics) {
            diagnostic.target = target.name;
            aimEdits(diagnostic.edits);
            if (llvm::none_of(m_plan.diagnostics, [&](const Diagnostic& earlier) {
                    return earlier.message == diagnostic.message && earlier.location == diagnostic.location;
                }))
                m_plan.diagnostics.push_back(std::move(diagnostic));
        }
    }

    const Project& m_project;
    const Selection& m_selection;
    Examine m_examine;
    bool m_isPlain;
    bool m_traces;
    /// Of any target, since those that are linked together need one driver.
    bool m_linksArchsApart = false;
    std::stop_token m_stop;
    std::string m_outputFolder;
    bool m_takesShortcuts;
    ResolveContext m_resolveContext;
    ResolvedProject m_resolved;
    std::optional<Installed> m_installed;
    std::map<std::string, Linkage> m_products;
    std::map<std::string, SourcedList> m_packages;
    std::map<std::string, std::string> m_ownerOfOutput;
    DriverAnswers m_answers;
    std::vector<Job> m_jobs;
    Plan m_plan;
};

} // namespace

Plan planProject(const Project& project, const Selection& selection, const PlanOptions& options, std::stop_token stop) {
    return Planner(project, selection, options, std::move(stop)).plan();
}

} // namespace fatline
