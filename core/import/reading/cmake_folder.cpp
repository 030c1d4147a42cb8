#include "core/import/reading/cmake_folder.h"

#include "core/import/reading/input_text.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::importing {

using llvm::StringRef;

Result<CMakeFolder> CMakeFolder::open(const std::string& folder) {
    const Result<std::string> text = readInput(joinPath(folder, cmakeCacheName));
    if (!text)
        return text.error();
    CMakeFolder opened;
    opened.m_path = folder;
    for (const StringRef line : llvm::split(*text, '\n'))
        if (const auto [key, value] = line.split('='); key.starts_with("CMAKE_"))
            opened.m_cache[key.split(':').first.str()] = value.rtrim('\r').str();
    return opened;
}

std::string CMakeFolder::cached(const std::string& name) const {
    const auto entry = m_cache.find(name);
    return entry == m_cache.end() ? "" : entry->second;
}

std::string CMakeFolder::sourceFolder() const {
    const std::string folder = cached("CMAKE_HOME_DIRECTORY");
    return isFolder(folder) ? folder : parentPath(m_path);
}

std::string CMakeFolder::codeModelFile() const {
    // CMake removes the files that its latest reply does not refer to.
    for (const std::string& file : listFolder(joinPath(m_path, ".cmake/api/v1/reply")))
        if (fileName(file).starts_with("codemodel-v2-"))
            return file;
    return {};
}

std::string CMakeFolder::compileCommandsFile() const {
    const std::string file = joinPath(m_path, compileCommandsName);
    return isFile(file) ? file : "";
}

std::optional<Command> CMakeFolder::configureCommand() const {
    const std::string generator = cached("CMAKE_GENERATOR");
    const bool canExport = generator.starts_with("Ninja") || generator.ends_with("Makefiles");
    const bool isComplete = !codeModelFile().empty() && (!canExport || !compileCommandsFile().empty());
    if (isComplete || realPath(cached("CMAKE_CACHEFILE_DIR")) != realPath(m_path))
        return std::nullopt;
    // Another version of CMake would detect the compilers afresh, and may be too old for the project.
    const std::string cmake = cached("CMAKE_COMMAND");
    return Command{{isFile(cmake) ? cmake : "cmake", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", m_path}, m_path};
}

Status CMakeFolder::configure(std::stop_token stop) const {
    const std::optional<Command> command = configureCommand();
    if (!command)
        return {};
    if (Status asked = writeFileAtomically(joinPath(m_path, ".cmake/api/v1/query/client-fatline/codemodel-v2"), "");
        !asked)
        return asked;
    const Result<ProcessResult> result = runProcess(*command, {std::move(stop)});
    if (!result)
        return result.error();
    if (result->stopped)
        return makeError("stopped", msg("stopped"));
    if (result->succeeded())
        return {};
    Diagnostic error = makeError("import-configure-failed", msg("CMake could not configure '%1'", m_path));
    error.fix = msg("Mend what CMake reports, in the environment that the build needs, and import again.");
    error.toolText = result->output;
    return error;
}

} // namespace fatline::importing
