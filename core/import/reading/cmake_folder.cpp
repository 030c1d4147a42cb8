#include "core/import/reading/cmake_folder.h"

#include "core/import/reading/input_text.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::importing {

using llvm::StringRef;

Status askForReplies(const std::string& buildFolder) {
    for (const std::string kind : {"codemodel-v2", "cmakeFiles-v1", "toolchains-v1"})
        if (Status asked = writeFileAtomically(joinPath(buildFolder, ".cmake/api/v1/query/client-fatline/" + kind), "");
            !asked)
            return asked;
    return {};
}

Result<JsonObject> readReply(const std::string& file) {
    const Result<std::string> bytes = readInput(file);
    Result<Json> json = bytes ? parseJson(*bytes, file) : bytes.error();
    if (!json)
        return json.error();
    return json->getAsObject() ? std::move(*json->getAsObject()) : JsonObject();
}

std::optional<TargetType> typeOfCMakeTarget(const std::string& type) {
    static const std::map<std::string, TargetType> types{{"EXECUTABLE", TargetType::Executable},
                                                         {"STATIC_LIBRARY", TargetType::Static},
                                                         {"SHARED_LIBRARY", TargetType::Shared},
                                                         {"MODULE_LIBRARY", TargetType::Shared},
                                                         {"OBJECT_LIBRARY", TargetType::Object}};
    return types.contains(type) ? std::optional(types.at(type)) : std::nullopt;
}

Result<CMakeFolder> CMakeFolder::open(const std::string& folder) {
    const Result<std::string> text = readInput(joinPath(folder, cmakeCacheName));
    if (!text)
        return text.error();
    CMakeFolder opened;
    opened.m_path = folder;
    std::string help;
    for (StringRef line : llvm::split(*text, '\n')) {
        line = line.rtrim('\r');
        if (line.consume_front("//")) {
            help += line.consume_front("\\n") ? " " + line.str() : line.str();
            continue;
        }
        auto [key, value] = line.split('=');
        const auto [name, type] = key.rsplit(':');
        // Blanks at the end of a value are kept between quotes.
        if (value.size() > 2 && value.starts_with('\'') && value.ends_with(" '"))
            value = value.drop_front().drop_back();
        if (!type.empty() && !line.starts_with('#'))
            opened.m_cache[name.trim('"').str()] = {name.trim('"').str(), type.str(), value.str(), help};
        help.clear();
    }
    return opened;
}

std::string CMakeFolder::cached(const std::string& name) const {
    const auto entry = m_cache.find(name);
    return entry == m_cache.end() ? "" : entry->second.value;
}

std::vector<CacheVariable> CMakeFolder::variables() const {
    using Owner = CacheVariable::Owner;
    std::vector<CacheVariable> variables;
    for (const auto& [name, entry] : m_cache) {
        if (entry.type == "INTERNAL" || entry.type == "STATIC")
            continue;
        CacheVariable& variable = variables.emplace_back(entry);
        variable.choices = split(cached(name + "-STRINGS"), ';');
        // What find_package and its like have found is no option of the project's.
        const bool wasFound =
            entry.type.ends_with("PATH") &&
            (entry.help.starts_with("Path to a ") || entry.help.starts_with("The directory containing a CMake"));
        variable.owner = cached(name + "-ADVANCED") == "1" || wasFound                     ? Owner::Advanced
                         : name.starts_with("CMAKE_") || name.starts_with("FETCHCONTENT_") ? Owner::CMake
                                                                                           : Owner::Project;
        if (entry.type == "UNINITIALIZED")
            variable.help.clear();
    }
    return variables;
}

std::string CMakeFolder::sourceFolder() const {
    const std::string folder = cached("CMAKE_HOME_DIRECTORY");
    return isFolder(folder) ? folder : parentPath(m_path);
}

std::string CMakeFolder::replyFile(const std::string& kind) const {
    // CMake removes the files that its latest reply does not refer to.
    for (const std::string& file : listFolder(joinPath(m_path, ".cmake/api/v1/reply")))
        if (fileName(file).starts_with(kind + "-"))
            return file;
    return {};
}

Strings CMakeFolder::inputFiles() const {
    const Result<JsonObject> reply = readReply(replyFile("cmakeFiles-v1"));
    Strings files;
    if (reply)
        for (const JsonObject* input : objectsField(*reply, "inputs"))
            if (!input->getBoolean("isCMake").value_or(false) && !input->getBoolean("isGenerated").value_or(false))
                files.push_back(joinPath(sourceFolder(), textField(*input, "path")));
    return files;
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
    if (Status asked = askForReplies(m_path); !asked)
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
