#include "core/driver/fingerprint.h"

#include "core/process/environment.h"
#include "core/process/file_stamp.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/TargetParser/Host.h>

namespace fatline {
namespace {

constexpr std::array driverVariables{"CCC_OVERRIDE_OPTIONS",
                                     "CLANG_NO_DEFAULT_CONFIG",
                                     "COMPILER_PATH",
                                     "CPATH",
                                     "CPLUS_INCLUDE_PATH",
                                     "C_INCLUDE_PATH",
                                     "HIP_DEVICE_LIB_PATH",
                                     "HIP_PATH",
                                     "INCLUDE",
                                     "LD_LIBRARY_PATH",
                                     "LIB",
                                     "LIBRARY_PATH",
                                     "PATH",
                                     "ROCM_PATH",
                                     "SDKROOT",
                                     "SOURCE_DATE_EPOCH"};

std::string hostProcessor() {
    Strings features{llvm::sys::getHostCPUName().str()};
    for (const auto& feature : llvm::sys::getHostCPUFeatures())
        if (feature.second)
            features.push_back(feature.first().str());
    llvm::sort(features);
    return join(features);
}

} // namespace

Strings programFiles(const std::string& program) {
    Strings files{realPath(program)};
    const std::string prefix = parentPath(parentPath(files.front()));
    if (!isFolder(joinPath(prefix, "lib/clang")) && !isFolder(joinPath(prefix, "lib64/clang")))
        return files;
    const auto add = [&](const std::string& library) {
        if (isFile(library) && !llvm::is_contained(files, realPath(library)))
            files.push_back(realPath(library));
    };
    for (const char* folder : {"lib", "lib64"})
        for (const std::string& library : listFolder(joinPath(prefix, folder))) {
            const std::string name = fileName(library);
            const size_t suffix = name.find(".so");
            if (suffix == std::string::npos ||
                !(name.starts_with("libLLVM") || name.starts_with("libclang-cpp") || name.starts_with("liblld")))
                continue;
            add(library);
            // Distributions keep libLLVM among the system's libraries, with no link to it here.
            for (const char* system : {"/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu", "/usr/lib64"})
                if (name.starts_with("libclang-cpp.so."))
                    add(joinPath(system, "libLLVM" + name.substr(suffix)));
        }
    return files;
}

std::string programFingerprint(const std::string& program) {
    Strings fields = programFiles(program);
    llvm::transform(fields, fields.begin(), stampText);
    return digestOfFields(fields);
}

std::string driverFingerprint(const std::string& compiler) {
    static const std::string processor = hostProcessor();
    Strings fields{programFingerprint(compiler), processor};
    for (const char* variable : driverVariables)
        fields.push_back(environmentVariable(variable));

    const std::string toolFolder = parentPath(realPath(compiler));
    for (const std::string& folder : {toolFolder, std::string("/etc/clang"), joinPath(homeFolder(), ".config/clang")})
        for (const std::string& file : listFolder(folder))
            if (file.ends_with(".cfg"))
                fields.push_back(stampText(file));
    Strings folders{toolFolder,         joinPath(parentPath(toolFolder), "lib"),
                    "/usr/bin",         "/usr/include",
                    "/usr/include/hip", "/usr/local/include",
                    "/usr/include/c++", "/opt/rh"};
    for (const char* gcc : {"/usr/lib/gcc", "/usr/lib64/gcc"})
        llvm::append_range(folders, listFolder(gcc));
    llvm::transform(folders, std::back_inserter(fields), stampText);
    return digestOfFields(fields);
}

} // namespace fatline
