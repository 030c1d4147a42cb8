#include "core/project/layers.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

template <typename T>
Sourced<T> valueAs(const std::optional<Sourced<SettingValue>>& found, std::string_view key) {
    if (!found)
        return {T{}, {Origin::Kind::Default, std::string(key)}};
    return {std::get<T>(found->value), found->origin};
}

} // namespace

Origin writtenAt(std::string_view key, const SourceLocation& location) {
    return {location.file == overrideMark ? Origin::Kind::CommandLine : Origin::Kind::Setting, std::string(key),
            location};
}

Layers Layers::general() const {
    std::vector<const SettingsTable*> tables = m_tables;
    std::erase_if(tables, [](const SettingsTable* table) { return !table->isGeneral(); });
    return Layers(std::move(tables));
}

const SettingsTable* Layers::setter(std::string_view key) const {
    for (const SettingsTable* table : llvm::reverse(m_tables))
        if (table->find(key))
            return table;
    return nullptr;
}

std::optional<Sourced<SettingValue>> Layers::value(std::string_view key) const {
    if (const SettingsTable* table = setter(key))
        return Sourced<SettingValue>{table->find(key)->value, writtenAt(key, table->find(key)->location)};
    if (const std::optional<SettingValue>& fallback = findSetting(key)->defaultValue)
        return Sourced<SettingValue>{*fallback, {Origin::Kind::Default, std::string(key)}};
    return std::nullopt;
}

SourcedText Layers::text(std::string_view key) const {
    return valueAs<std::string>(value(key), key);
}

Sourced<bool> Layers::flag(std::string_view key) const {
    return valueAs<bool>(value(key), key);
}

SourcedList Layers::list(std::string_view key) const {
    SourcedList items;
    for (const SettingsTable* table : m_tables) {
        const WrittenValue* written = table->find(key);
        if (!written)
            continue;
        if (!findSetting(key)->appends)
            items.clear();
        for (const auto& [item, location] : llvm::zip(std::get<Strings>(written->value), written->itemLocations))
            items.push_back({item, writtenAt(key, location)});
    }
    return items;
}

} // namespace fatline
