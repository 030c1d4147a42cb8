#pragma once

// Making a project file from an existing build: look at it, preview the import, write it.

#include "core/import/import_draft.h"
#include "core/process/process.h"

namespace fatline::session {

/// An existing build, as far as a glance shows.
struct ImportSource {
    enum class Kind { CMakeFolder, CompileCommands };

    Kind kind = Kind::CompileCommands;
    std::string path;         ///< absolute: the build folder, or the JSON file
    std::string sourceFolder; ///< where its project file would best go: CMake's source folder, or the file's folder
    /// Set if CMake has not described the build yet. The command runs the project's own CMake code and writes into the
    /// build folder, so a person has to agree to it.
    std::optional<Command> configure;
};

/// Takes a CMake build folder, its CMakeCache.txt, Bear's events.json, a compile_commands.json or its folder. Runs
/// nothing and writes nothing; anything else is the error "nothing-to-import".
Result<ImportSource> examineImport(const std::string& path);

struct ImportRequest {
    std::string path;   ///< as for examineImport
    std::string folder; ///< the project's, at which paths start
    /// Allows ImportSource::configure. Without it such a folder is imported from its compile_commands.json alone, and
    /// if it has none the error is "needs-configure".
    bool mayConfigure = false;
    Strings archs;             ///< replace those of the build, or stand in where it names none
    bool movesToClang = false; ///< in place of nvcc and hipcc, which are otherwise kept
};

/// Writes nothing into the project, and runs nothing but the configure step where that is allowed.
Result<ImportDraft> previewImport(const ImportRequest& request, std::stop_token stop = {});

/// The names of the files in `folder` that writing the draft would replace with something else.
Strings filesInTheWay(const ImportDraft& draft, const std::string& folder);

enum class Overwrite { No, Yes };

/// Gives the names of the files written. With Overwrite::No and a file in the way, writes nothing: "file-exists".
Result<Strings> writeImport(const ImportDraft& draft, const std::string& folder, Overwrite overwrite);

} // namespace fatline::session
