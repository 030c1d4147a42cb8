#pragma once

#include "core/project/project.h"

namespace fatline {

/// All that a project is read from.
struct ProjectTexts {
    std::string folder; ///< absolute
    Result<std::string> text = std::string();
    std::optional<Result<std::string>> localText;
};

ProjectTexts readProjectTexts(const std::string& folder, const std::optional<std::string>& unsavedText = {});

/// As readProject, without a look at the disk.
ParsedProject parseProject(const ProjectTexts& texts, const Strings& overrides = {});

} // namespace fatline
