#include "core/checks/settings_check.h"

#include "core/driver/clang/frontend_command.h"
#include "core/driver/clang/steps.h"
#include "core/options/arguments.h"

namespace fatline {
namespace {

using Jobs = std::vector<const Job*>;

Diagnostic notApplied(const std::string& setting, const SourcedText& written, const std::string& side) {
    Diagnostic error = makeError("setting-not-applied",
                                 msg("this compiler would not apply %1 = \"%2\" to %3", setting, written.value, side),
                                 written.origin.location);
    error.explanation = msg(
        "Fatline looks for each setting in the commands that the compiler says it would run. The build would succeed, but not as the settings say.");
    error.fix = msg("Try the other value of 'driver', or another compiler; 'fatline doctor' lists them.");
    return error;
}

/// Flags come last, and so may override a setting.
bool mayOverride(const SourcedList& flags, llvm::StringRef spellings) {
    return llvm::any_of(flags, [&](const SourcedText& flag) {
        return isAmong(flag.value, spellings) || isAmong(flag.value, "@* --config*");
    });
}

std::string lastStarting(const Job& job, llvm::StringRef start) {
    for (llvm::StringRef word : llvm::reverse(job.command))
        if (word.consume_front(start))
            return word.str();
    return {};
}

class SettingsCheck {
public:
    SettingsCheck(const TargetSettings& target, std::span<const Job> jobs) : m_target(target), m_jobs(jobs) {}

    Diagnostics run() {
        std::map<std::string_view, Jobs> bySource{{"", {}}};
        for (const auto& [index, source] : llvm::enumerate(m_target.sources))
            if (source.firstAlike == index) {
                bySource[source.path.value];
                noteOwnLevels(source.host);
                llvm::for_each(source.devices, std::bind_front(&SettingsCheck::noteOwnLevels, this));
            }
        for (const Job& job : m_jobs)
            if (const auto entry = bySource.find(job.source); entry != bySource.end())
                entry->second.push_back(&job);
        for (const auto& [index, source] : llvm::enumerate(m_target.sources))
            if (source.firstAlike == index)
                checkSource(source, bySource[source.path.value]);
        checkLinks(bySource[""]);
        return std::move(m_findings);
    }

private:
    void noteOwnLevels(const CompileSettings& side) {
        m_hasOwnLevel |= mayOverride(side.flags, "-O*") || mayOverride(side.sideFlags, "-O*");
    }

    void require(bool holds, const std::string& setting, const SourcedText& written, const std::string& side) {
        if (!holds)
            m_findings.push_back(
                notApplied(written.origin.name.empty() ? setting : written.origin.name, written, side));
    }

    void checkSource(const SourceSettings& source, const Jobs& jobs) {
        // The planner runs a compile whole only if all sides have the same settings.
        if (llvm::any_of(jobs, [](const Job* job) { return job->runsWhole; }))
            return;
        const auto frontEndOf = [&](const std::string& arch) -> const Job* {
            const auto found = llvm::find_if(jobs, [&](const Job* job) {
                return job->arch == arch && job->parent.empty() && !job->dependencyFile.empty();
            });
            return found == jobs.end() ? nullptr : *found;
        };
        if (source.model.value != Model::Standalone)
            checkSide(source.host, frontEndOf({}), source.path, msg("the host"));
        for (const auto& [arch, side] : llvm::zip(m_target.archs, source.devices)) {
            const std::string id = toString(arch.value);
            checkSide(side, frontEndOf(id), source.path, id);
            for (const Job* job : jobs)
                if (job->tool == "packager" && arch.value.vendor != Vendor::Cpu)
                    require(llvm::any_of(job->command,
                                         [&](llvm::StringRef word) { return word.contains(",arch=" + id + ","); }),
                            "archs", {id, arch.origin}, msg("the labels of its images"));
        }
        checkLinks(jobs);
    }

    void checkSide(const CompileSettings& side, const Job* job, const SourcedText& source, const std::string& name) {
        require(job != nullptr, "sources", source, name);
        if (!job)
            return;
        const auto holds = [&](const SourcedText& setting, const std::string& start) {
            return setting.value.empty() || lastStarting(*job, start) == setting.value ||
                   mayOverride(side.flags, start + "* -" + start + "* -ansi") ||
                   mayOverride(side.sideFlags, start + "* -" + start + "* -ansi");
        };
        // nvcc gives the device's level to later steps, and leaves out -O0 and its default standard.
        const bool isOfNvcc = !job->variables.empty();
        if (!isOfNvcc || (job->arch.empty() && side.opt.value != "0"))
            require(holds(side.opt, "-O"), "opt", side.opt, name);
        if (job->stage != Stage::Preprocess)
            require(holds(side.standard, "-std="), "std", side.standard, name);
        const Strings macros = valuesOf(*job, OptionKind::Macro);
        for (const SourcedText& define : side.defines)
            require(llvm::is_contained(macros, define.value), "defines", define, name);
        const Strings folders = valuesOf(*job, OptionKind::IncludeFolder);
        for (const SourcedText& folder : side.includeDirs)
            require(llvm::is_contained(folders, folder.value), "include_dirs", folder, name);
    }

    void checkLinks(const Jobs& jobs) {
        for (const Job* job : jobs) {
            const auto isInside = [&](const Job* step) { return step->parent == job->id; };
            if (job->tool == wrapperTool && llvm::none_of(jobs, isInside))
                m_findings.push_back(makeWarning(
                    "check-not-made",
                    msg("the device link's settings were not confirmed, because the linker wrapper does not say what it would run"),
                    m_target.location));
            for (const auto& [arch, link] : llvm::zip(m_target.archs, m_target.deviceLinks))
                if (arch.value.vendor == Vendor::Amd && job->runsWhole)
                    checkWholeLink(link, toString(arch.value));
                else if (job->stage == Stage::DeviceLink && job->tool == "lld" && job->arch == toString(arch.value))
                    checkDeviceLink(link, *job, jobs);
        }
    }

    /// The driver has one level for everything.
    void checkWholeLink(const DeviceLinkSettings& link, const std::string& arch) {
        require(linkLevel(link.opt.value) == linkLevel(m_target.opt.value), "device_opt", link.opt,
                msg("the device link for %1", arch));
    }

    void checkDeviceLink(const DeviceLinkSettings& link, const Job& lld, const Jobs& jobs) {
        const auto wrapper = llvm::find_if(jobs, [&](const Job* job) { return job->id == lld.parent; });
        const std::string inWrapper = wrapper == jobs.end() ? "" : lastStarting(**wrapper, "--opt-level=O");
        const std::string inLinker = lastStarting(lld, "-plugin-opt=O");
        const std::string level(1, linkLevel(link.opt.value));
        const std::string side = msg("the device link for %1", lld.arch);
        const bool isOverridden =
            m_hasOwnLevel || mayOverride(m_target.linkFlags, "-O*") || mayOverride(link.offloadLinkerArgs, "*");
        // OpenMP's device runtime may raise the level.
        const bool isRaised = m_target.model.value == Model::OpenMp && inWrapper == "2" && level < inWrapper;
        require(inLinker == level || inWrapper == level || isRaised ||
                    (isOverridden && !(inLinker + inWrapper).empty()),
                "opt", link.opt, side);
        // A linker that is given machine code has none to generate.
        const bool generatesCode = inWrapper.empty() || !inLinker.empty();
        require(link.codegenOpt.value.empty() ||
                    (generatesCode && hasArgument(lld, "--lto-CGO" + link.codegenOpt.value)),
                "codegen_opt", link.codegenOpt, side);
    }

    const TargetSettings& m_target;
    std::span<const Job> m_jobs;
    bool m_hasOwnLevel = false;
    Diagnostics m_findings;
};

} // namespace

Diagnostics confirmSettings(const TargetSettings& target, std::span<const Job> jobs) {
    return SettingsCheck(target, jobs).run();
}

std::optional<Diagnostic> archDroppedFrom(const std::vector<Strings>& commands, const TargetSettings& target) {
    for (const auto& [arch, origin] : target.archs) {
        const auto namesIt = [&](llvm::StringRef word) { return word.contains(arch.processor); };
        if (arch.vendor != Vendor::Cpu &&
            llvm::none_of(commands, [&](const Strings& command) { return llvm::any_of(command, namesIt); }))
            return notApplied("archs", {toString(arch), origin}, msg("the target's sources"));
    }
    return std::nullopt;
}

} // namespace fatline
