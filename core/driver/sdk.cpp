#include "core/driver/sdk.h"

#include "core/process/file_stamp.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

/// The existing folders that match; a component may be "*".
Strings matching(const std::string& prefix, std::initializer_list<const char*> patterns) {
    Strings all;
    for (const char* pattern : patterns) {
        Strings folders{prefix};
        for (const std::string& component : split(pattern, '/')) {
            Strings deeper;
            for (const std::string& folder : folders)
                llvm::append_range(deeper,
                                   component == "*" ? listFolder(folder) : Strings{joinPath(folder, component)});
            folders = std::move(deeper);
        }
        llvm::copy_if(folders, std::back_inserter(all), isFolder);
    }
    return all;
}

std::string firstHolding(const Strings& folders, std::string_view file) {
    const auto found =
        llvm::find_if(folders, [&](const std::string& folder) { return isFile(joinPath(folder, file)); });
    return found == folders.end() ? "" : *found;
}

Strings libraryFolders(const std::string& prefix) {
    return matching(prefix, {"lib64", "lib", "lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu", "targets/*/lib",
                             "lib/x86_64-unknown-linux-gnu", "lib/aarch64-unknown-linux-gnu", "lib/x64"});
}

std::string folderOfLibrary(const Strings& folders, const std::string& name) {
    return firstHolding(folders, runsOnWindows ? name + ".lib" : "lib" + name + ".so");
}

std::optional<Sdk> hipAt(const std::string& prefix) {
    const std::string header = joinPath(prefix, "include/hip/hip_version.h");
    if (!isFile(header))
        return std::nullopt;
    return Sdk{SdkKind::Hip, prefix,
               std::to_string(macroValue(header, "HIP_VERSION_MAJOR")) + "." +
                   std::to_string(macroValue(header, "HIP_VERSION_MINOR")),
               joinPath(prefix, "include"), folderOfLibrary(libraryFolders(prefix), "amdhip64")};
}

std::optional<Sdk> deviceLibsAt(const std::string& prefix) {
    const std::string folder =
        firstHolding(matching(prefix, {"", "amdgcn/bitcode", "lib/amdgcn/bitcode", "lib64/amdgcn/bitcode",
                                       "lib/x86_64-linux-gnu/amdgcn/bitcode", "lib/llvm/amdgcn/bitcode",
                                       "lib/clang/*/amdgcn/bitcode", "lib/clang/*/lib/amdgcn/bitcode",
                                       "lib/llvm/lib/clang/*/lib/amdgcn/bitcode"}),
                     "ocml.bc");
    if (folder.empty())
        return std::nullopt;
    return Sdk{.kind = SdkKind::DeviceLibs, .path = realPath(folder), .libraryFolder = realPath(folder)};
}

std::optional<Sdk> cudaAt(const std::string& prefix) {
    if (!isFolder(joinPath(prefix, "nvvm/libdevice")))
        return std::nullopt;
    Strings includes = matching(prefix, {"include", "targets/*/include"});
    Strings libraries = libraryFolders(prefix);
    if (prefix == "/usr/lib/cuda") {
        includes.emplace_back("/usr/include");
        llvm::append_range(libraries, libraryFolders("/usr"));
    }
    const std::string include = firstHolding(includes, "cuda.h");
    if (include.empty())
        return std::nullopt;
    const int version = macroValue(joinPath(include, "cuda.h"), "CUDA_VERSION");
    return Sdk{SdkKind::Cuda, prefix, std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10),
               include, folderOfLibrary(libraries, "cudart")};
}

std::optional<Sdk> openMpAt(const std::string& prefix) {
    const std::string libraries = firstHolding(libraryFolders(prefix), "libomptarget.so");
    if (libraries.empty())
        return std::nullopt;
    const std::string include = firstHolding(matching(prefix, {"lib/clang/*/include", "include"}), "omp.h");
    const std::string library = fileName(realPath(joinPath(libraries, "libomptarget.so")));
    std::string version = llvm::StringRef(library).split(".so.").second.take_while(llvm::isDigit).str();
    if (version.empty())
        version = llvm::StringRef(fileName(parentPath(include))).take_while(llvm::isDigit).str();
    return Sdk{SdkKind::OpenMp, prefix, version, include, libraries};
}

} // namespace

int macroValue(const std::string& header, const std::string& macro) {
    const auto file = llvm::MemoryBuffer::getFile(header, false, /*RequiresNullTerminator=*/false);
    int value = 0;
    if (file)
        std::ignore = (*file)->getBuffer().split("#define " + macro + " ").second.ltrim().consumeInteger(10, value);
    return value;
}

std::string_view name(SdkKind kind) {
    constexpr std::array names{"hip", "device-libs", "cuda", "openmp"};
    return names.at(static_cast<size_t>(kind));
}

std::string Sdk::label() const {
    switch (kind) {
    case SdkKind::Hip: return "HIP " + version;
    case SdkKind::Cuda: return "CUDA " + version;
    case SdkKind::OpenMp: return msg("OpenMP runtime %1", version);
    case SdkKind::DeviceLibs: break;
    }
    return msg("ROCm device libraries");
}

std::string Sdk::fingerprint() const {
    return digestOfFields({version, stampText(path), stampText(includeFolder),
                           stampText(joinPath(includeFolder, "hip")), stampText(libraryFolder),
                           stampText(joinPath(libraryFolder, "ocml.bc")), stampText(joinPath(path, "bin")),
                           stampText(joinPath(path, "bin/ptxas") + programSuffix)});
}

std::vector<Sdk> sdksAt(const std::string& prefix, const std::string& namedBy) {
    std::vector<Sdk> sdks;
    for (const auto find : {hipAt, deviceLibsAt, cudaAt, openMpAt})
        if (const auto sdk = find(realPath(prefix)))
            sdks.emplace_back(*sdk).namedBy = namedBy;
    return sdks;
}

} // namespace fatline
