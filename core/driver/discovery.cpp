#include "core/driver/discovery.h"

#include "core/process/environment.h"
#include "core/process/process.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/MapVector.h>

namespace fatline {
namespace {

/// The more specific first.
constexpr std::array prefixVariables{
    "HIP_DEVICE_LIB_PATH", "DEVICE_LIB_PATH", "HIP_CLANG_PATH", "LLVM_ROOT", "HIP_PATH",        "ROCM_PATH",
    "ROCM_HOME",           "CUDA_PATH",       "CUDA_HOME",      "CUDA_ROOT", "CUDAToolkit_ROOT"};

using Places = std::vector<SearchedPlace>;

std::string addedPathsFile() {
    return joinPath(configurationFolder(), "toolchains.txt");
}

Strings entriesStartingWith(const std::string& folder, std::string_view start) {
    Strings entries = listFolder(folder);
    std::erase_if(entries, [&](const std::string& entry) { return !fileName(entry).starts_with(start); });
    // The unversioned link is the administrator's choice; after it, later versions come first.
    if (!entries.empty())
        std::sort(entries.begin() + (fileName(entries.front()) == start ? 1 : 0), entries.end(),
                  [](llvm::StringRef a, llvm::StringRef b) { return a.compare_numeric(b) > 0; });
    return entries;
}

/// Where packages and the vendors' installers put them.
Strings usualPlaces() {
    Strings paths = bundledSdks();
    const auto add = [&](const std::string& folder, std::string_view start) {
        llvm::append_range(paths, entriesStartingWith(folder, start));
    };
    if (runsOnWindows) {
        const std::string programs = environmentVariable("ProgramFiles");
        add(joinPath(programs, "AMD/ROCm"), "");
        add(joinPath(programs, "NVIDIA GPU Computing Toolkit/CUDA"), "v");
        add(programs, "LLVM");
        return paths;
    }
    paths.insert(paths.begin(), {"/usr/local/bin", "/usr/bin"});
    add("/opt", "rocm");
    add("/usr/local", "cuda");
    add("/opt", "cuda");
    add("/usr/lib", "llvm");
    add("/usr/lib", "cuda");
    llvm::append_values(paths, "/usr/local", "/usr");
    return paths;
}

Places searchedPlaces() {
    Places places;
    const auto add = [&](const Strings& paths, const std::string& namedBy = {}) {
        for (const std::string& path : paths)
            places.push_back({path, namedBy});
    };
    // An exact list, for tests and for administrators who want no guessing.
    add(environmentPaths("FATLINE_TOOLCHAIN_PATH"));
    if (!places.empty())
        return places;
    for (const char* variable : {"CXX", "CC"})
        if (const std::string program = environmentVariable(variable); program.find("clang") != std::string::npos)
            add({findProgram(program).value_or("")}, variable);
    for (const char* variable : prefixVariables)
        add({environmentVariable(variable)}, variable);
    // The system's own folders are in every PATH, so they say nothing of what was loaded.
    for (const std::string& folder : environmentPaths("PATH"))
        if (llvm::sys::path::is_absolute(folder) && !isSystemPrefix(parentPath(realPath(folder))))
            add({fileName(folder) == "bin" ? parentPath(folder) : folder}, "PATH");
    add({environmentVariable("CONDA_PREFIX")}, "CONDA_PREFIX");
    add(addedPaths());
    add(usualPlaces());
    return places;
}

Installed installedAtAll(const Places& places, std::stop_token stop) {
    Places programs;
    llvm::MapVector<std::string, std::string, std::map<std::string, unsigned>> prefixes;
    for (const auto& [path, namedBy] : places) {
        if (isFile(path)) {
            programs.push_back({path, namedBy});
        } else if (isFolder(path) && prefixes.try_emplace(realPath(path), namedBy).second) {
            for (const char* folder : {"bin", "llvm/bin", "lib/llvm/bin"})
                programs.push_back({joinPath(path, folder), namedBy});
            programs.push_back({path, namedBy});
        }
    }
    Installed installed{findCompilers(programs, stop)};
    for (const Compiler& compiler : installed.compilers)
        if (environmentPaths("FATLINE_TOOLCHAIN_PATH").empty())
            prefixes.try_emplace(compiler.prefix());
    for (const auto& [prefix, namedBy] : prefixes)
        for (const Sdk& sdk : sdksAt(prefix, namedBy))
            if (!llvm::is_contained(installed.sdks, sdk))
                installed.sdks.push_back(sdk);
    return installed;
}

} // namespace

bool isSystemPrefix(const std::string& prefix) {
    return prefix == "/" || prefix == "/usr" || prefix == "/usr/local";
}

Installed discover(std::stop_token stop) {
    return installedAtAll(searchedPlaces(), stop);
}

Installed installedAt(const std::string& path, std::stop_token stop) {
    return installedAtAll({{path}}, stop);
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
