#pragma once

// The one description of every setting. It feeds validation, the window's form and the reference page.

#include "core/support/setting_edit.h"

#include <algorithm>

namespace fatline {

enum class SettingType {
    Boolean,   ///< a bool
    Choice,    ///< a string among Setting::choices
    Text,      ///< a string
    Folder,    ///< a string
    Names,     ///< Strings
    Archs,     ///< Strings: target IDs, product names, `native`
    Files,     ///< Strings: paths and globs
    Folders,   ///< Strings
    Arguments, ///< Strings: one argument of a command each
};

bool isList(SettingType type);

enum class TableKind {
    Shared, ///< [settings], [profiles.P]
    Target, ///< [targets.T], [profiles.P.targets.T]
    Device, ///< [….device.ARCH] below one of those
    File,   ///< [….file.PATH] below one of those
    CMake,  ///< [cmake], [profiles.P.cmake]
};

enum class SettingGroup { Target, Gpus, Optimisation, Compile, Link, Toolchain, Speed, Cluster, CMake, Import };

struct Setting {
    std::string key;
    SettingType type = SettingType::Text;
    SettingGroup group = SettingGroup::Target;
    std::vector<TableKind> tables; ///< those that may hold it
    const char* label = "";        ///< pass to msg()
    const char* help = "";         ///< one sentence; pass to msg()
    Strings choices;
    std::optional<SettingValue> defaultValue;
    bool appends = false; ///< a list that adds to the inherited one, and does not replace it

    bool isAllowedIn(TableKind kind) const;
    /// In a CMake project it is refused, since CMakeLists.txt says that.
    bool isLeftToCMake() const;
};

/// In the order of the form, group by group.
const std::vector<Setting>& allSettings();

/// Null for an unknown key.
const Setting* findSetting(std::string_view key);

/// For an enumeration whose order is that of the setting's choices.
template <typename Enum>
std::optional<Enum> choiceAs(std::string_view key, std::string_view text) {
    const Strings& choices = findSetting(key)->choices;
    const auto found = std::ranges::find(choices, text);
    return found == choices.end() ? std::nullopt : std::optional(static_cast<Enum>(found - choices.begin()));
}

/// Translated.
std::string label(SettingGroup group);

} // namespace fatline
