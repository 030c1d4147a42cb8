#pragma once

#include "core/session/files.h"

namespace fatline::session {

/// What a person most likely means by a path.
struct Opening {
    enum class Kind {
        Project,
        CMakeLists, ///< a project, unless one is open
        Build,      ///< one to import
        Record,
        Sources, ///< a folder without a project
        Text,
        Binary,
    };

    Kind kind = Kind::Project;
    std::string path; ///< whole
};

/// The path may begin with '~'.
Result<Opening> examinePath(const std::string& path);

using LocalText = std::optional<Result<std::string>>;

struct OpenedProject {
    std::string folder; ///< with links resolved
    FileText file;      ///< a CMake project may have none on disk
    LocalText localText;
};

Result<OpenedProject> openProject(const std::string& folder);
/// That of fatline.local.toml, if there is one.
Result<LocalText> localProjectText(const std::string& folder, const std::stop_token& stop);

} // namespace fatline::session
