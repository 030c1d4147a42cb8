#include "core/session/import.h"

#include "core/import/importer.h"
#include "core/import/reading/input_text.h"
#include "core/project/project.h"
#include "core/session/new_project.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::session {
namespace {

using importing::CMakeFolder;

Diagnostic nothingToImport(const std::string& path) {
    const bool exists = isFolder(path) || isFile(path);
    Diagnostic error = makeError("nothing-to-import",
                                 exists ? msg("'%1' is neither a CMake build folder nor a compile_commands.json", path)
                                        : msg("there is no file or folder '%1'", path));
    if (isFile(joinPath(path, "CMakeLists.txt")) || fileName(path) == "CMakeLists.txt")
        error.fix = msg("Configure the project with 'cmake -B build', and import that folder.");
    else if (exists)
        error.fix =
            msg("Record a clean build with 'bear intercept -- make', and import the events.json that it writes.");
    return error;
}

Result<ImportDraft> previewCMakeFolder(const ImportSource& source, bool mayConfigure,
                                       const importing::ImportOptions& options, std::stop_token stop) {
    const Result<CMakeFolder> folder = CMakeFolder::open(source.path);
    if (!folder)
        return folder.error();
    if (mayConfigure)
        if (const Status configured = folder->configure(std::move(stop)); !configured)
            return configured.error();
    if (!folder->codeModelFile().empty() || !folder->compileCommandsFile().empty())
        return importing::importCMakeFolder(*folder, options);
    Diagnostic error = makeError("needs-configure", msg("CMake has not described the build in '%1'", source.path));
    error.fix = source.configure ? msg("Let the import run CMake, which runs the project's own CMake code.")
                                 : msg("The folder was moved or copied. Configure a new one, and import that.");
    return error;
}

std::map<std::string, std::string_view> filesOf(const ImportDraft& draft) {
    std::map<std::string, std::string_view> files{{std::string(projectFileName), draft.text}};
    if (!draft.localText.empty())
        files[std::string(localFileName)] = draft.localText;
    return files;
}

} // namespace

Result<ImportSource> examineImport(const std::string& path) {
    const std::string given = absolutePath(path);
    const std::string folder = isFile(given) ? parentPath(given) : given;
    const bool namesCache = isFile(given) && fileName(given) == importing::cmakeCacheName;
    if (namesCache || isFile(joinPath(given, importing::cmakeCacheName))) {
        const Result<CMakeFolder> cmake = CMakeFolder::open(folder);
        if (!cmake)
            return cmake.error();
        return ImportSource{ImportSource::Kind::CMakeFolder, folder, cmake->sourceFolder(), cmake->configureCommand()};
    }
    const std::string file = isFile(given) ? given : joinPath(given, importing::compileCommandsName);
    if (!isFile(file) || !llvm::StringRef(fileName(file)).contains_insensitive(".json"))
        return nothingToImport(path);
    return ImportSource{ImportSource::Kind::CompileCommands, file, folder};
}

Result<ImportDraft> previewImport(const ImportRequest& request, std::stop_token stop) {
    const Result<ImportSource> source = examineImport(request.path);
    const Result<Strings> archs = source ? archsNamed(request.archs) : source.error();
    if (!archs)
        return archs.error();
    const importing::ImportOptions options{absolutePath(request.folder), *archs, request.movesToClang};
    if (source->kind == ImportSource::Kind::CMakeFolder)
        return previewCMakeFolder(*source, request.mayConfigure, options, std::move(stop));
    const Result<std::string> bytes = importing::readInput(source->path);
    return bytes ? importing::importCompileCommands(*bytes, source->path, options) : bytes.error();
}

Strings filesInTheWay(const ImportDraft& draft, const std::string& folder) {
    Strings names;
    for (const auto& [name, text] : filesOf(draft))
        if (holdsSomethingElse(joinPath(folder, name), text))
            names.insert(names.begin(), name);
    return names;
}

Result<Strings> writeImport(const ImportDraft& draft, const std::string& folder, Overwrite overwrite) {
    if (const Strings taken = filesInTheWay(draft, folder); overwrite == Overwrite::No && !taken.empty()) {
        Diagnostic error = inTheWay(taken.front());
        error.fix = msg("Move it away, or replace it with --force. --dry-run shows what would be written.");
        return error;
    }
    // The project file comes last, so that it never stands without its local file.
    Strings names;
    for (const auto& [name, text] : filesOf(draft)) {
        if (const Status written = writeFileAtomically(joinPath(folder, name), text); !written)
            return written.error();
        names.insert(names.begin(), name);
    }
    return names;
}

} // namespace fatline::session
