#pragma once

#include "core/support/text.h"

#include <optional>
#include <variant>

namespace fatline {

using SettingValue = std::variant<bool, std::string, Strings>;

/// A change to one value of a project file. It lives here so that a diagnostic can carry its own fix.
struct SettingEdit {
    Strings table; ///< {"targets", "solver"}
    std::string key;
    std::optional<SettingValue> value; ///< none removes the key

    bool operator==(const SettingEdit&) const = default;
};

} // namespace fatline
