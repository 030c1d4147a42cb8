#pragma once

#include "core/support/diagnostic.h"

#include <map>

namespace fatline {

inline constexpr std::string_view projectFileName = "fatline.toml";
inline constexpr std::string_view localFileName = "fatline.local.toml";

/// What the user wrote, with positions.
struct Project {
    std::string folder; ///< absolute

    Strings targetNames() const;  ///< in the order written
    Strings profileNames() const; ///< in the order written
};

struct ParsedProject {
    Project project; ///< as much as could be read
    Diagnostics diagnostics;
};

/// Reads the project file and the local one. `unsavedText` stands in for the project file.
ParsedProject readProject(const std::string& folder, const std::optional<std::string>& unsavedText = {});

} // namespace fatline
