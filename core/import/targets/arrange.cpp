#include "core/gpu/catalogue.h"
#include "core/images/image_file.h"
#include "core/import/project_text.h"
#include "core/import/targets/imported_target.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::importing {
namespace {

using Units = std::vector<Translation>;
using Archs = std::set<Strings>;

Archs archsOf(const Translation& unit) {
    const auto archs = unit.settings.shared.find("archs");
    return archs == unit.settings.shared.end() ? Archs() : Archs(archs->second.begin(), archs->second.end());
}

bool suits(const std::string& arch, Model model) {
    const Result<TargetId> id = findGpu(arch);
    return !id || canBuild(model, id->vendor);
}

Strings archsBuiltBy(const Translation& unit) {
    Strings archs;
    if (isFile(unit.output))
        for (const DeviceImage& image : listImages(unit.output).images)
            if (!image.arch.empty())
                archs.push_back(image.arch.starts_with("compute_") ? "sm_" + image.arch.substr(8) : image.arch);
    return archs;
}

void addArchs(Translation& unit, const Strings& archs) {
    for (const std::string& arch : archs)
        unit.settings.assign({"archs", {arch}});
}

/// Where a command left them to the compiler, what it built shows the compiler's choice. A file without kernels shows
/// nothing, and follows the others.
void settleArchs(ImportedTargets& targets, const Strings& requested, ImportContext& context) {
    std::map<Model, Strings> compilersChoice;
    std::vector<Translation*> unsettled;
    for (ImportedTarget& target : targets)
        for (Translation& unit : target.units) {
            Strings archs = requested;
            std::erase_if(
                archs, [&](const std::string& arch) { return unit.model == Model::Host || !suits(arch, unit.model); });
            if (!archs.empty()) {
                unit.settings.shared.erase("archs");
            } else if (unit.hasOpenArchs) {
                archs = archsBuiltBy(unit);
                if (archs.empty())
                    unsettled.push_back(&unit);
                else
                    compilersChoice.try_emplace(unit.model, archs);
            }
            addArchs(unit, archs);
        }
    // A helper library without an arch of its own follows the rest of the build.
    for (const ImportedTarget& target : targets)
        for (const Translation& unit : target.units)
            if (const Archs archs = archsOf(unit); !archs.empty() && !compilersChoice.contains(unit.model))
                for (const Strings& arch : archs)
                    compilersChoice[unit.model].push_back(arch.front());
    for (Translation* unit : unsettled) {
        const auto [choice, isUnknown] = compilersChoice.try_emplace(unit->model, Strings{"native"});
        if (isUnknown)
            context.warn("import-no-archs", msg("the build does not name its GPUs, so 'archs' is \"native\""),
                         msg("That means the GPUs of the computer that builds. To name them, import with --arch."));
        addArchs(*unit, choice->second);
    }
}

/// What the sources of one target must share. With rdc, they are linked together whatever their archs.
struct Kind {
    bool isDeviceImage = false;
    bool lacksRdc = false;
    Model model = Model::Host;
    Archs archs;
    std::string image; ///< each device image is a target

    auto operator<=>(const Kind&) const = default;
};

Kind kindOf(const Translation& unit) {
    const bool isImage = unit.makes == TargetType::Device;
    return {isImage, !unit.hasRdc(), unit.model, unit.hasRdc() ? Archs() : archsOf(unit), isImage ? unit.output : ""};
}

/// The first part stays in the target. It has the host's files, and rdc if any part has.
std::vector<Units> partsOf(Units units) {
    std::map<std::pair<size_t, Kind>, Units> parts;
    std::map<std::string, std::vector<Settings>> compiled;
    Units host;
    for (Translation& unit : units) {
        // Fatline compiles a file once for each target.
        std::vector<Settings>& earlier = compiled[unit.source];
        if (llvm::is_contained(earlier, unit.settings) && unit.makes != TargetType::Device)
            continue;
        const bool isPlain = unit.model == Model::Host && earlier.empty();
        Units& part = isPlain ? host : parts[{earlier.size(), kindOf(unit)}];
        earlier.push_back(unit.settings);
        part.push_back(std::move(unit));
    }
    if (!host.empty() && (parts.empty() || parts.begin()->first.first > 0 || parts.begin()->first.second.isDeviceImage))
        parts[{}];
    std::vector<Units> ordered;
    for (auto& [kind, part] : parts)
        ordered.push_back(std::move(part));
    if (!host.empty())
        llvm::append_range(ordered.front(), host);
    return ordered;
}

ImportedTarget targetForPart(const ImportedTarget& whole, Units part) {
    const Translation& first = part.front();
    if (first.makes == TargetType::Device)
        return {llvm::sys::path::stem(first.source).str(), TargetType::Device, std::move(part)};
    const bool isArchived = whole.type == TargetType::Static;
    ImportedTarget target{whole.name + "-" + (first.model == whole.model() ? "part" : std::string(name(first.model))),
                          isArchived ? TargetType::Static : TargetType::Object};
    if (first.hasRdc() && !isArchived)
        target.settings.assign({"device_link", {"true"}});
    target.units = std::move(part);
    return target;
}

void splitTarget(ImportedTargets& targets, size_t index, ImportContext& context) {
    std::vector<Units> parts = partsOf(std::move(targets[index].units));
    if (parts.empty())
        return;
    ImportedTarget& target = targets[index];
    target.units = std::move(parts.front());
    const Translation& first = target.units.front();
    if (first.makes == TargetType::Device)
        target.type = TargetType::Device;
    else if (target.type == TargetType::Object && target.units.size() > 1 && first.hasRdc())
        target.type = TargetType::Static;
    if (llvm::any_of(target.units, [&](const Translation& unit) {
            return unit.model != Model::Host && archsOf(unit) != archsOf(first);
        }))
        context.warn("import-mixed-archs",
                     msg("files with rdc were compiled for different GPUs, and will all be compiled for each of them"),
                     msg("Remove from 'archs' what the program does not need."), target.name);
    for (Units& part : llvm::drop_begin(parts)) {
        ImportedTarget made = targetForPart(targets[index], std::move(part));
        if (made.isLibrary())
            targets[index].uses.insert(targets[index].uses.begin(), targets.size());
        targets.push_back(std::move(made));
    }
}

void dropEmptyTargets(ImportedTargets& targets, ImportContext& context) {
    const auto isUsable = [&](size_t index) { return !targets[index].name.empty() && targets[index].isLibrary(); };
    for (bool hasDropped = true; std::exchange(hasDropped, false);)
        for (ImportedTarget& target : targets) {
            std::erase_if(target.uses, std::not_fn(isUsable));
            if (target.name.empty() || !target.units.empty() || target.settings.shared.contains("objects") ||
                (!target.uses.empty() && target.isLinked()))
                continue;
            if (target.type != TargetType::Object)
                context.warn("import-empty-target",
                             msg("targets were left out because Fatline builds none of their sources"), {},
                             target.name);
            target.name.clear();
            hasDropped = true;
        }
}

} // namespace

void arrangeTargets(ImportedTargets& targets, const Strings& archs, ImportContext& context) {
    settleArchs(targets, archs, context);
    for (size_t index = 0, count = targets.size(); index < count; ++index) {
        targets[index].name = safeFileName(targets[index].name);
        splitTarget(targets, index, context);
    }
    dropEmptyTargets(targets, context);
    TargetNames names;
    for (ImportedTarget& target : targets)
        if (!target.name.empty())
            target.name = names.take(target.name);
}

} // namespace fatline::importing
