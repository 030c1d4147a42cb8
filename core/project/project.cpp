#include "core/project/project.h"

#include "core/project/device_key.h"
#include "core/project/glob.h"
#include "core/project/layers.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

constexpr size_t longestName = 100;

/// The precedence of tables: a stronger one compares greater.
std::array<int, 4> strength(const SettingsTable& table) {
    const int owner = (table.isOverride() ? 4 : 0) + (table.profile.empty() ? 0 : 2) + (table.target.empty() ? 0 : 1);
    const int local = table.isLocal() ? 1 : 0;
    if (table.kind == TableKind::Device)
        return {1, owner, narrownessOfDeviceKey(table.path.back()), local};
    if (table.kind == TableKind::File)
        return {2, owner, isGlob(table.path.back()) ? 0 : 1, local};
    return {0, owner, 0, local};
}

const WrittenValue* findWritten(const Project& project, const Strings& path, std::string_view key, bool isLocal) {
    for (const SettingsTable& table : project.tables)
        if (table.isLocal() == isLocal && !table.isOverride() && table.path == path)
            return table.find(key);
    return nullptr;
}

void addOnce(Strings& names, const std::string& name) {
    if (!name.empty() && !llvm::is_contained(names, name))
        names.push_back(name);
}

} // namespace

const WrittenValue* SettingsTable::find(std::string_view key) const {
    const auto found = values.find(key);
    return found == values.end() ? nullptr : &found->second;
}

std::optional<SettingsTable> tableAt(const Strings& path) {
    SettingsTable table{path};
    std::span rest(path);
    const auto takeName = [&](std::string_view word, std::string& name) {
        if (rest.size() < 2 || rest[0] != word)
            return false;
        name = rest[1];
        rest = rest.subspan(2);
        return true;
    };
    const bool isInProfile = takeName("profiles", table.profile);
    if (rest.size() == 1 && rest[0] == "cmake") {
        table.kind = TableKind::CMake;
        return table;
    }
    if (takeName("targets", table.target))
        table.kind = TableKind::Target;
    else if (!isInProfile && !rest.empty() && rest[0] == "settings")
        rest = rest.subspan(1);
    else if (!isInProfile)
        return std::nullopt;

    std::string subject;
    if (takeName("device", subject))
        table.kind = TableKind::Device;
    else if (takeName("file", subject))
        table.kind = TableKind::File;
    return rest.empty() ? std::optional(table) : std::nullopt;
}

bool isValidName(std::string_view name) {
    return name.size() <= longestName && safeFileName(name) == name;
}

bool Project::isCMake() const {
    return llvm::any_of(tables,
                        [](const auto& table) { return table.kind == TableKind::CMake && !table.isOverride(); });
}

Strings Project::targetNames() const {
    Strings names;
    for (const SettingsTable& table : tables)
        if (table.profile.empty())
            addOnce(names, table.target);
    return names;
}

Strings Project::profileNames() const {
    Strings names;
    for (const SettingsTable& table : tables)
        addOnce(names, table.profile);
    return names;
}

const WrittenValue* Project::written(const Strings& table, std::string_view key) const {
    return findWritten(*this, table, key, false);
}

const WrittenValue* Project::writtenLocally(const Strings& table, std::string_view key) const {
    return findWritten(*this, table, key, true);
}

std::optional<Sourced<SettingValue>> Project::inherited(const Strings& path, std::string_view key) const {
    const std::optional<SettingsTable> own = tableAt(path);
    const Setting* setting = findSetting(key);
    if (!own || !setting)
        return std::nullopt;
    std::vector<const SettingsTable*> weaker = tablesFor(own->target, own->profile);
    std::erase_if(weaker, [&](const SettingsTable* table) {
        if (strength(*table) >= strength(*own))
            return true;
        if (table->isGeneral())
            return false;
        if (table->kind != own->kind)
            return true;
        if (own->kind == TableKind::File)
            return !Glob(table->path.back()).matches(path.back());
        return own->kind == TableKind::Device && !deviceKeyCovers(table->path.back(), path.back());
    });

    const Layers layers(weaker);
    std::optional<Sourced<SettingValue>> result = layers.value(key);
    if (result && setting->appends) {
        Strings items;
        for (const SourcedText& item : layers.list(key))
            items.push_back(item.value);
        result->value = items;
    }
    return result;
}

Strings Project::tablesBelow(const Strings& owner, TableKind kind) const {
    Strings subjects;
    for (const SettingsTable& table : tables)
        if (table.kind == kind && table.path.size() == owner.size() + 2 &&
            std::equal(owner.begin(), owner.end(), table.path.begin()))
            addOnce(subjects, table.path.back());
    return subjects;
}

std::vector<const SettingsTable*> Project::tablesFor(std::string_view target, std::string_view profile) const {
    std::vector<const SettingsTable*> result;
    for (const SettingsTable& table : tables)
        if ((table.target.empty() || table.target == target) && (table.profile.empty() || table.profile == profile))
            result.push_back(&table);
    // Of two equals the one written later, which has the higher address, is stronger.
    std::ranges::sort(result, {}, [](const SettingsTable* table) { return std::pair(strength(*table), table); });
    return result;
}

std::optional<Strings> Project::tableToSet(const std::string& target, const std::string& profile,
                                           std::string_view key) const {
    const SettingsTable* current = Layers(tablesFor(target, profile)).general().setter(key);
    if (current && current->isLocal() && current->kind == TableKind::Target)
        return std::nullopt;
    if (current && !current->profile.empty())
        return Strings{"profiles", profile, "targets", target};
    return Strings{"targets", target};
}

const SettingsTable* Project::tableOf(const Origin& origin) const {
    if (origin.kind != Origin::Kind::Setting || origin.location.file != projectFileName)
        return nullptr;
    for (const SettingsTable& table : tables)
        if (const WrittenValue* value = table.find(origin.name))
            if (value->location == origin.location || llvm::is_contained(value->itemLocations, origin.location))
                return &table;
    return nullptr;
}

SettingEdit Project::additionTo(const Strings& table, const std::string& key, const std::string& item) const {
    const WrittenValue* present = written(table, key);
    Strings items = present ? std::get<Strings>(present->value) : Strings();
    addOnce(items, item);
    return {table, key, items};
}

SettingEdit Project::additionsTo(const Strings& table, const std::string& key, const Strings& added) const {
    const WrittenValue* present = written(table, key);
    Strings items = present ? std::get<Strings>(present->value) : Strings();
    const auto nameOf = [](const std::string& variable) { return variable.substr(0, variable.find_first_of(":=")); };
    if (key == "variables")
        std::erase_if(items, [&](const std::string& item) {
            return llvm::is_contained(llvm::map_range(added, nameOf), nameOf(item));
        });
    if (!std::ranges::search(items, added))
        llvm::append_range(items, added);
    return {table, key, items};
}

std::vector<SettingEdit> Project::replacementOf(const Sourced<std::string>& item, const Strings& replacements) const {
    const SettingsTable* table = tableOf(item.origin);
    if (!table)
        return {};
    Strings items;
    for (const std::string& written : std::get<Strings>(table->find(item.origin.name)->value))
        llvm::append_range(items, written == item.value ? replacements : Strings{written});
    return {{table->path, item.origin.name, items.empty() ? std::nullopt : std::optional<SettingValue>(items)}};
}

} // namespace fatline
