#include "core/driver/discovery.h"

#include "core/process/environment.h"
#include "core/process/process.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {
namespace {

constexpr std::array prefixVariables{"ROCM_PATH",           "ROCM_HOME",        "HIP_PATH",  "HIP_CLANG_PATH",
                                     "HIP_DEVICE_LIB_PATH", "DEVICE_LIB_PATH",  "CUDA_PATH", "CUDA_HOME",
                                     "CUDA_ROOT",           "CUDAToolkit_ROOT", "LLVM_ROOT", "CONDA_PREFIX"};

std::string addedPathsFile() {
    return joinPath(configurationFolder(), "toolchains.txt");
}

Strings entriesStartingWith(const std::string& folder, std::string_view start) {
    Strings entries = listFolder(folder);
    std::erase_if(entries, [&](const std::string& entry) { return !fileName(entry).starts_with(start); });
    // The unversioned link is the administrator's choice; after it, later versions come first.
    if (!entries.empty())
        std::reverse(entries.begin() + (fileName(entries.front()) == start ? 1 : 0), entries.end());
    return entries;
}

Strings searchedPaths() {
    // An exact list, for tests and for administrators who want no guessing.
    if (Strings only = environmentPaths("FATLINE_TOOLCHAIN_PATH"); !only.empty())
        return only;
    Strings paths = addedPaths();
    for (const char* variable : prefixVariables)
        paths.push_back(environmentVariable(variable));
    for (const char* variable : {"CXX", "CC"})
        if (const std::string program = environmentVariable(variable); program.find("clang") != std::string::npos)
            paths.push_back(findProgram(program).value_or(""));
    for (const std::string& folder : environmentPaths("PATH"))
        if (llvm::sys::path::is_absolute(folder))
            paths.push_back(fileName(folder) == "bin" && folder != "/bin" ? parentPath(folder) : folder);
    llvm::append_range(paths, bundledSdks());
    for (const auto& [folder, start] : {std::pair{"/opt", "rocm"},
                                        {"/usr/local", "cuda"},
                                        {"/opt", "cuda"},
                                        {"/usr/lib", "llvm"},
                                        {"/usr/lib", "cuda"}})
        llvm::append_range(paths, entriesStartingWith(folder, start));
    paths.insert(paths.end(), {"/usr/local", "/usr"});
    return paths;
}

Installed installedAtAll(const Strings& paths, std::stop_token stop) {
    Strings programs;
    Strings prefixes;
    for (const std::string& path : paths) {
        if (isFile(path)) {
            programs.push_back(path);
        } else if (isFolder(path) && !llvm::is_contained(prefixes, realPath(path))) {
            prefixes.push_back(realPath(path));
            for (const char* folder : {"bin", "llvm/bin", "lib/llvm/bin"})
                programs.push_back(joinPath(path, folder));
            programs.push_back(path);
        }
    }
    Installed installed{findCompilers(programs, stop)};
    for (const Compiler& compiler : installed.compilers)
        if (!llvm::is_contained(prefixes, compiler.prefix()) && environmentPaths("FATLINE_TOOLCHAIN_PATH").empty())
            prefixes.push_back(compiler.prefix());
    for (const std::string& prefix : prefixes)
        for (const Sdk& sdk : sdksAt(prefix))
            if (!llvm::is_contained(installed.sdks, sdk))
                installed.sdks.push_back(sdk);
    return installed;
}

} // namespace

Installed discover(std::stop_token stop) {
    return installedAtAll(searchedPaths(), stop);
}

Installed installedAt(const std::string& path, std::stop_token stop) {
    return installedAtAll({path}, stop);
}

std::vector<TargetId> nativeGpus(const Installed& installed, std::stop_token stop) {
    std::vector<TargetId> gpus;
    for (const char* name : {"amdgpu-arch", "nvptx-arch"})
        for (const Compiler& compiler : installed.compilers) {
            const auto result = runProcess({{joinPath(compiler.toolFolder, name)}}, {stop});
            if (!result || !result->succeeded())
                continue;
            for (const std::string& line : split(result->output, '\n'))
                if (const auto id = parseTargetId(line); id && !llvm::is_contained(gpus, *id))
                    gpus.push_back(*id);
            break;
        }
    return gpus;
}

Strings addedPaths() {
    const auto text = readFile(addedPathsFile());
    Strings paths = split(text ? *text : "", '\n');
    for (std::string& path : paths)
        path = llvm::StringRef(path).rtrim('\r').str();
    return paths;
}

Status saveAddedPaths(const Strings& paths) {
    return writeFileAtomically(addedPathsFile(), join(paths, "\n") + "\n");
}

} // namespace fatline
