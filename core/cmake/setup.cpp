#include "core/cmake/setup.h"

#include "core/project/glob.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline::cmake {
namespace {

Diagnostic unknownPreset(const SourcedText& name, const std::vector<PresetName>& presets) {
    Strings names;
    llvm::transform(presets, std::back_inserter(names), std::mem_fn(&PresetName::name));
    Diagnostic error = makeError("unknown-preset", msg("there is no preset '%1'", name.value), name.origin.location);
    error.fix = names.empty() ? msg("Remove it.") : msg("Choose one of: %1.", join(names));
    return error;
}

} // namespace

std::string Place::ownFile(std::string_view name) const {
    return joinPath(joinPath(buildFolder, ".fatline"), name);
}

Result<Place> placeOf(const Project& project, const std::string& profile) {
    const Layers layers(project.tablesFor({}, profile));
    const auto folderOf = [&](const SourcedText& setting) {
        return realPath(absolutePath(joinPath(project.folder, withHomeExpanded(setting.value))));
    };
    const SourcedText source = layers.text("source");
    Place place{.sourceFolder = folderOf(source)};
    if (!isFile(joinPath(place.sourceFolder, cmakeListsName))) {
        Diagnostic error =
            makeError("no-cmake-lists", msg("there is no %1 in '%2'", cmakeListsName, place.sourceFolder),
                      source.origin.location);
        error.fix = msg("Set 'source' in [cmake] to the folder that holds it.");
        return error;
    }
    const SourcedText preset = layers.text("preset");
    const Result<std::vector<Preset>> presets = readPresets(place.sourceFolder);
    if (!presets && !preset.value.empty())
        return presets.error();
    for (const Preset& each : presets ? std::span(*presets) : std::span<const Preset>()) {
        place.presets.push_back({each.name, each.label});
        if (each.name == preset.value)
            place.preset = each;
    }
    if (!preset.value.empty() && !place.preset)
        return unknownPreset(preset, place.presets);

    SourcedText folder = layers.text("build_dir");
    if (folder.value.empty() && place.preset)
        folder.value = place.preset->buildFolder;
    place.isOwn = folder.value.empty();
    if (place.isOwn)
        folder.value = std::string(buildFolderName) + "/fatline-" + (profile.empty() ? "default" : profile);
    place.buildFolder = folderOf(folder);
    if (isFile(joinPath(place.buildFolder, cmakeListsName)) && !isFile(joinPath(place.buildFolder, "CMakeCache.txt"))) {
        Diagnostic error = makeError("cmake-wrong-folder",
                                     msg("'%1' holds sources, so a build would write among them", place.buildFolder),
                                     folder.origin.location);
        error.fix = msg("Name another folder in 'build_dir', or remove it to let Fatline make one.");
        return error;
    }
    return place;
}

Setup setUp(const Project& project, const Selection& selection, std::stop_token stop) {
    Setup setup{project, selection};
    const Status hasProfile = checkProfile(project, selection);
    Result<Place> place = hasProfile ? placeOf(project, selection.profile) : hasProfile.error();
    if (!place) {
        setup.diagnostics = {place.error()};
        return setup;
    }
    setup.place = std::move(*place);
    const ResolveContext context{[&] { return nativeGpus(discover(stop), stop); }};
    std::set<std::string> names{""};
    for (const SettingsTable& table : project.tables)
        if (table.profile.empty() || table.profile == selection.profile)
            names.insert(table.target);
    for (const std::string& name : names) {
        TargetRules& rules = setup.rules[name] = {realPath(project.folder), setup.place.buildFolder};
        const Layers layers(project.tablesFor(name, selection.profile));
        for (const SettingsTable* table : layers.tables())
            if (table->kind != TableKind::CMake)
                rules.tables.emplace_back(*table).values.erase("archs");
        const SettingsTable* setter = layers.general().setter("archs");
        const bool hasOwnArchs = setter && !setter->target.empty();
        rules.forcesArchs = hasOwnArchs || layers.flag("force_archs").value;
        rules.archs = name.empty() || hasOwnArchs ? chosenArchs(project, selection, name, context, setup.diagnostics)
                                                  : setup.archs;
        if (name.empty())
            setup.archs = rules.archs;
    }
    return setup;
}

} // namespace fatline::cmake
