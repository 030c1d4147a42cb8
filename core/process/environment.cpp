#include "core/process/environment.h"

#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Program.h>

namespace fatline {
namespace {

std::string platformFolder(bool (*ask)(llvm::SmallVectorImpl<char>&)) {
    llvm::SmallString<128> folder;
    ask(folder);
    return llvm::sys::path::convert_to_slash(folder);
}

} // namespace

std::string environmentVariable(const char* name) {
    return llvm::sys::Process::GetEnv(name).value_or("");
}

std::string variableDigest(const std::string& name) {
    const std::optional<std::string> value = llvm::sys::Process::GetEnv(name);
    return value ? digestOf(*value) : "";
}

Strings environmentPaths(const char* name) {
    return split(environmentVariable(name), llvm::sys::EnvPathSeparator);
}

std::string homeFolder() {
    return platformFolder(llvm::sys::path::home_directory);
}

std::string cacheFolder() {
    const std::string chosen = environmentVariable("FATLINE_CACHE_DIR");
    return absolutePath(chosen.empty() ? joinPath(platformFolder(llvm::sys::path::cache_directory), "fatline")
                                       : chosen);
}

std::string configurationFolder() {
    return joinPath(platformFolder(llvm::sys::path::user_config_directory), "fatline");
}

std::string programPath() {
    return llvm::sys::fs::getMainExecutable("fatline", reinterpret_cast<void*>(&programPath));
}

std::string installedPath(std::string_view path) {
    return joinPath(parentPath(parentPath(programPath())), path);
}

std::string commandLineProgram() {
    return joinPath(parentPath(programPath()), "fatline") + programSuffix;
}

std::string carriedQtFolder() {
    const std::string folder = installedPath("lib/fatline/qt");
    return isFolder(folder) ? folder : "";
}

Strings bundledSdks() {
    return listFolder(installedPath("sdks"));
}

std::optional<std::string> findProgram(const std::string& name, Strings folders) {
    llvm::append_range(folders, environmentPaths("PATH"));
    for (const std::string& sdk : bundledSdks())
        folders.push_back(joinPath(sdk, "bin"));
    // On Windows, a file without the suffix is some other system's program or script.
    const std::string file = llvm::StringRef(name).ends_with_insensitive(programSuffix) ? name : name + programSuffix;
    for (const std::string& folder : folders)
        if (const auto found = llvm::sys::findProgramByName(file, {folder}); found && isFile(*found))
            return llvm::sys::path::convert_to_slash(*found);
    return std::nullopt;
}

} // namespace fatline
