#pragma once

#include "core/project/project.h"
#include "core/project/target_settings.h"

namespace fatline {

/// Tables from the weakest to the strongest, and the values that they give together.
class Layers {
public:
    explicit Layers(std::vector<const SettingsTable*> tables) : m_tables(std::move(tables)) {}

    const std::vector<const SettingsTable*>& tables() const { return m_tables; }

    /// Only the tables that are not for one device or file.
    Layers general() const;

    /// The strongest table that sets the key, or null.
    const SettingsTable* setter(std::string_view key) const;

    SourcedText text(std::string_view key) const;
    Sourced<bool> flag(std::string_view key) const;
    SourcedList list(std::string_view key) const;

    template <typename Enum>
    Sourced<Enum> choice(std::string_view key) const {
        const SourcedText chosen = text(key);
        return {choiceAs<Enum>(key, chosen.value).value_or(Enum{}), chosen.origin};
    }

    /// The strongest value of any type, else the default.
    std::optional<Sourced<SettingValue>> value(std::string_view key) const;

private:
    std::vector<const SettingsTable*> m_tables;
};

Origin writtenAt(std::string_view key, const SourceLocation& location);

} // namespace fatline
