#include "core/import/targets/project_writer.h"

#include "core/import/project_text.h"
#include "core/import/targets/hoisting.h"
#include "core/options/file_role.h"
#include "core/project/glob.h"
#include "core/project/settings.h"
#include "core/project/text_edit.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::importing {
namespace {

/// Which of the two files is being written.
using Part = Values Settings::*;

struct TargetTables {
    std::string name;
    Heir own;
    std::map<std::string, Values> files; ///< by path or glob
};

std::vector<Strings> itemsOf(const Strings& words) {
    std::vector<Strings> items;
    for (const std::string& word : words)
        items.push_back({word});
    return items;
}

bool isForFiles(const std::string& key) {
    return findSetting(key)->isAllowedIn(TableKind::File);
}

/// Adds what an earlier command has not given already.
void merge(Values& target, const std::string& key, const std::vector<Strings>& items) {
    std::vector<Strings>& merged = target[key];
    if (!isList(findSetting(key)->type) && !merged.empty())
        return;
    const std::set<Strings> earlier(merged.begin(), merged.end());
    llvm::copy_if(items, std::back_inserter(merged), [&](const Strings& item) { return !earlier.contains(item); });
}

/// Whether the file gets its model from its suffix and its target.
bool hasNaturalModel(const Translation& unit, Model target) {
    const FileRole role = roleOf(unit.source);
    const bool isCxxOnly = target == Model::Hip || target == Model::Cuda;
    if (role == FileRole::Hip)
        return unit.model == Model::Hip;
    if (role == FileRole::Cuda && !isCxxOnly)
        return false;
    return isSource(role) && unit.model == (role == FileRole::C && isCxxOnly ? Model::Host : target);
}

/// For a file table, a glob need only be exact among the target's sources.
Strings keysFor(const Strings& paths, const Strings& sources) {
    const std::set<std::string> wanted(paths.begin(), paths.end());
    std::map<std::string, bool> usable;
    const auto isUsable = [&](const std::string& pattern) {
        const auto [known, isNew] = usable.try_emplace(pattern);
        if (isNew) {
            const Glob glob(pattern);
            Strings matches;
            llvm::copy_if(sources, std::back_inserter(matches),
                          [&](const std::string& each) { return glob.matches(each); });
            known->second = matches.size() > 1 &&
                            llvm::all_of(matches, [&](const std::string& each) { return wanted.contains(each); });
        }
        return known->second;
    };
    std::set<std::string> keys;
    for (const std::string& path : paths) {
        const std::string glob = joinPath(parentPath(path), "*" + extension(path));
        keys.insert(paths.size() > 1 && !isGlob(parentPath(path)) && !extension(path).empty() && isUsable(glob) &&
                            Glob(glob).matches(path)
                        ? glob
                        : path);
    }
    return {keys.begin(), keys.end()};
}

std::vector<Heir> heirsOf(const ImportedTarget& target, Part part) {
    const bool hasHostFlags = llvm::any_of(
        target.units, [&](const Translation& unit) { return (unit.settings.*part).contains("host_flags"); });
    std::vector<Heir> heirs;
    for (const Translation& unit : target.units) {
        Heir heir{unit.settings.*part, unit.model != Model::Host, unit.isC, !unit.isC};
        std::erase_if(heir.values, [](const auto& entry) { return !isForFiles(entry.first) || entry.second.empty(); });
        // For a host file the two are the same, and this way it may share them with the others.
        if (hasHostFlags && !heir.hasDeviceCode && heir.values.contains("flags") && !heir.values.contains("host_flags"))
            heir.values["host_flags"] = std::move(heir.values.extract("flags").mapped());
        heirs.push_back(std::move(heir));
    }
    return heirs;
}

Values valuesOfWholeTarget(const ImportedTarget& target, Part part) {
    Values values;
    for (const Translation& unit : target.units)
        for (const auto& [key, items] : unit.settings.*part)
            if (!isForFiles(key))
                merge(values, key, items);
    for (const Values& more : {target.link ? target.link->settings.*part : Values(), target.settings.*part})
        for (const auto& [key, items] : more)
            if (!isForFiles(key))
                merge(values, key, items);
    return values;
}

TargetTables tablesOf(const ImportedTarget& target, const ImportedTargets& all, Part part, const BuildPaths& paths) {
    std::vector<Heir> files = heirsOf(target, part);
    TargetTables tables{target.name,
                        {hoist(files, 1), target.model() != Model::Host, llvm::any_of(files, std::mem_fn(&Heir::hasC)),
                         llvm::any_of(files, std::mem_fn(&Heir::hasCxx))}};
    Values& own = tables.own.values;
    own.merge(valuesOfWholeTarget(target, part));

    const bool isProjectFile = part == &Settings::shared;
    Strings sources;
    std::map<Values, Strings> alike;
    for (const auto& [unit, file] : llvm::zip(target.units, files)) {
        sources.push_back(paths.relative(unit.source));
        if (isProjectFile && !hasNaturalModel(unit, target.model()))
            file.values["model"] = {{std::string(name(unit.model))}};
        if (!file.values.empty())
            alike[file.values].push_back(sources.back());
    }
    for (const auto& [values, members] : alike)
        for (const std::string& key : keysFor(members, sources))
            tables.files[key] = values;
    if (!isProjectFile)
        return tables;

    if (target.type != TargetType::Executable)
        own["type"] = {{std::string(name(target.type))}};
    own["model"] = {{std::string(name(target.model()))}};
    if (!sources.empty())
        own["sources"] = itemsOf(patternsFor(sources, paths.projectFolder()));
    for (const size_t used : target.uses)
        own["uses"].push_back({all[used].name});
    return tables;
}

std::string tableText(const Strings& path, const Values& values) {
    std::string text;
    for (const Setting& setting : allSettings())
        if (const auto entry = values.find(setting.key); entry != values.end() && !entry->second.empty())
            text += settingLine(setting.key, settingValue(setting.key, entry->second), entry->second);
    return text.empty() ? "" : "\n" + tomlHeader(path) + "\n" + text;
}

std::string tablesText(const ImportedTargets& targets, Part part, const BuildPaths& paths) {
    std::vector<TargetTables> tables;
    std::vector<Heir> heirs;
    for (const ImportedTarget& target : targets)
        if (!target.name.empty())
            heirs.push_back(tables.emplace_back(tablesOf(target, targets, part, paths)).own);
    // The local file's [settings] also serve the targets that are added later.
    std::string text = tableText({"settings"}, hoist(heirs, part == &Settings::local ? 1 : 2));
    for (const auto& [target, heir] : llvm::zip(tables, heirs)) {
        text += tableText({"targets", target.name}, heir.values);
        for (const auto& [key, values] : target.files)
            text += tableText({"targets", target.name, "file", key}, values);
    }
    return text;
}

} // namespace

std::string projectFileText(const ImportedTargets& targets, const BuildPaths& paths) {
    return versionLine() + tablesText(targets, &Settings::shared, paths);
}

std::string localFileText(const ImportedTargets& targets, const BuildPaths& paths) {
    const std::string tables = tablesText(targets, &Settings::local, paths);
    return tables.empty() ? ""
                          : "# " + msg("What is true of this computer only. Keep it out of version control.") + "\n" +
                                versionLine() + tables;
}

} // namespace fatline::importing
