#include "core/study/variants.h"

#include "core/driver/side_compile.h"
#include "core/project/settings.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/parallel.h"

namespace fatline {
namespace {

/// They would change what is in CMake's cache, which the build shares.
constexpr auto configuringKeys = std::to_array<std::string_view>(
    {"archs", "model", "toolchain", "host_compiler", "hip_path", "device_lib_path", "cuda_path", "openmp_path"});

std::string deviceFlags(const Strings& flags) {
    return "device_flags=" + (flags.size() == 1 ? flags.front() : "['" + join(flags, "', '") + "']");
}

/// The most registers with which more waves fit.
std::optional<uint32_t> nextRegisterStep(const std::string& arch, const KernelCopy& copy) {
    for (const OccupancyCurve& curve : occupancyCurves(arch, copy.kernel))
        for (const auto& [registers, percent] : llvm::reverse(curve.steps))
            if (curve.over == Occupancy::Limit::Registers && percent > copy.occupancy->percent())
                return registers;
    return std::nullopt;
}

std::vector<SettingEdit> editsFor(const Project& varied, const Selection& selection, const Study& study) {
    const auto& [key, written] = *varied.tables.back().values.begin();
    const std::string& linker = study.archs.front().linkedBy;
    const bool isForLink = !linker.empty() && (key == "offload_linker_args" || key == "codegen_opt");
    Project project = varied;
    project.tables.pop_back();
    const std::optional<Strings> table = project.tableToSet(isForLink ? linker : study.target, selection.profile, key);
    if (!table)
        return {};
    if (!findSetting(key)->appends)
        return {{*table, key, written.value}};
    SettingEdit edit = project.additionsTo(*table, key, std::get<Strings>(written.value));
    if (key == "defines") {
        auto& items = std::get<Strings>(*edit.value);
        const std::string added = items.back();
        std::erase_if(items, [&](llvm::StringRef item) {
            return item != added && item.split('=').first == llvm::StringRef(added).split('=').first;
        });
    }
    return {edit};
}

} // namespace

std::vector<Variation> variationsIn(std::string_view text) {
    const llvm::StringRef value = llvm::StringRef(text).split('=').second.ltrim();
    if (value.empty() || llvm::StringRef("[\"'").contains(value.front()))
        return {{std::string(text)}};
    const size_t start = text.rfind('=') + 1;
    std::vector<Variation> variations;
    for (const std::string& each : split(text.substr(start), ','))
        variations.push_back({std::string(text.substr(0, start)) + llvm::StringRef(each).trim().str()});
    return variations;
}

std::vector<Variation> likelyVariations(const Study& study, const ArchCode& code, const StudiedKernels& kernels) {
    std::vector<Variation> variations;
    const auto offer = [&](const Strings& flags, std::string caveat) {
        if (!flags.empty() && std::ranges::count(variations, deviceFlags(flags), &Variation::setting) == 0)
            variations.push_back({deviceFlags(flags), std::move(caveat)});
    };
    for (const auto& [name, copy] : kernels) {
        const bool spills = copy.kernel.spills() > 0U;
        if (spills && study.isHip && copy.kernel.maxBlockSize == 1024U)
            for (const unsigned threads : {512, 256})
                offer(
                    TuningFlags::launchBound(threads),
                    msg("HIP leaves room for blocks of 1024 threads, which limits the registers. With this, a launch of more than %1 fails. __launch_bounds__(%1) does the same for one kernel.",
                        threads));
        if (code.shipped.kind == ImageKind::Cubin && copy.occupancy &&
            copy.occupancy->limit == Occupancy::Limit::Registers)
            if (const std::optional<uint32_t> limit = nextRegisterStep(code.arch, copy); limit && variations.size() < 4)
                offer(TuningFlags::registerLimit(*limit, study.usesNvcc),
                      msg("It limits every kernel that has no __launch_bounds__."));
        if (spills)
            offer(TuningFlags::noUnrolling(study.usesNvcc), {});
    }
    for (const char* level : {"1", "2", "3"})
        variations.push_back({std::string("device_opt=") + level});
    return variations;
}

std::vector<Trial> tryVariations(const Project& project, const Selection& selection, const Study& study,
                                 const std::vector<Variation>& variations,
                                 const std::function<ParsedProject(const Strings& overrides)>& readProject,
                                 std::stop_token stop) {
    std::vector<Trial> trials(study.archs.empty() ? 0 : variations.size());
    forEachInParallel(trials.size(), [&](size_t index) {
        Trial& trial = trials[index] = {variations[index]};
        Selection varied = selection;
        varied.target = study.target;
        varied.overrides.push_back(trial.variation.setting);
        const ParsedProject parsed = readProject(varied.overrides);
        const Result<TemporaryFolder> folder = TemporaryFolder::create(study.folder);
        Study result{.diagnostics = folder ? parsed.diagnostics : Diagnostics{folder.error()}};
        if (!hasErrors(result.diagnostics)) {
            const SettingsTable& table = parsed.project.tables.back();
            const std::string& key = table.values.begin()->first;
            if (project.isCMake() && (table.kind == TableKind::CMake || llvm::is_contained(configuringKeys, key)))
                result.diagnostics = {makeError(
                    "left-to-cmake", msg("'%1' needs a build folder of its own; try it in another profile", key))};
            else
                result = studyCode(parsed.project, varied,
                                   {study.source, study.archs.size() == 1 ? study.archs.front().arch : "", false}, stop,
                                   folder->path());
        }
        llvm::copy_if(result.diagnostics, std::back_inserter(trial.diagnostics),
                      [](const Diagnostic& each) { return each.severity == Severity::Error; });
        for (ArchCode& code : result.archs)
            trial.kernels[code.arch] = std::move(code.kernels);
        if (trial.diagnostics.empty())
            trial.edits = editsFor(parsed.project, selection, study);
    });
    return trials;
}

std::string describeEffect(const KernelCopy& before, const KernelCopy& after) {
    Strings changes;
    for (const MetricChange& figure : figuresOf(before, after))
        if (figure.before != figure.after)
            changes.push_back(describe(figure));
    return changes.empty() ? msg("No figure changes") : join(changes);
}

} // namespace fatline
