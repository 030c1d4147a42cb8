#pragma once

#include "core/import/import_draft.h"
#include "core/import/reading/cmake_folder.h"

namespace fatline::importing {

struct ImportOptions {
    std::string projectFolder; ///< absolute
    Strings archs;             ///< replace those of the build
    bool movesToClang = false; ///< in place of nvcc and hipcc
};

/// Also takes Bear's events.json. `file` is absolute, and need not exist: relative paths start beside it. Runs nothing
/// and writes nothing; it reads the sources, objects and response files that the commands name.
Result<ImportDraft> importCompileCommands(std::string_view bytes, const std::string& file,
                                          const ImportOptions& options);

/// From what CMake has written so far. Runs nothing and writes nothing.
Result<ImportDraft> importCMakeFolder(const CMakeFolder& folder, const ImportOptions& options);

} // namespace fatline::importing
