#include "core/import/flags/rules.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::importing {
namespace {

using llvm::StringRef;

constexpr StringRef searchedAnyway = "/usr/include /usr/local/include /usr/lib /usr/lib64 /lib /lib64 "
                                     "/usr/lib/x86_64-linux-gnu /usr/lib/aarch64-linux-gnu /lib/x86_64-linux-gnu";

bool isOfCompiler(StringRef folder) {
    return folder.contains("/lib/clang/") || folder.contains("/lib/gcc/");
}

bool isOfMpi(const std::string& folder, const CommandFacts& command) {
    const auto holds = [&](const char* file) { return isFile(joinPath(folder, file)); };
    return !command.paths.isOfProject(folder) && (holds("mpi.h") || holds("libmpi.so") || holds("libmpich.so") ||
                                                  (fileName(folder) == "openmpi" && holds("../mpi.h")));
}

Verdict forThisComputer(std::string key, Strings words) {
    return {FlagOutcome::Kept, {{std::move(key), std::move(words), true}}};
}

/// The setting that makes Fatline add this folder by itself.
std::optional<Assignment> sdkSettingFor(const std::string& folder, const CommandFacts& command) {
    if (command.model != Model::Hip && command.model != Model::Cuda && !command.staysWithNvcc)
        return std::nullopt;
    const bool isHip = command.model == Model::Hip;
    const std::optional<Sdk> sdk = command.paths.sdkHolding(folder, isHip ? SdkKind::Hip : SdkKind::Cuda);
    if (!sdk || !llvm::is_contained({realPath(sdk->includeFolder), realPath(joinPath(sdk->includeFolder, "cccl")),
                                     realPath(sdk->libraryFolder)},
                                    realPath(folder)))
        return std::nullopt;
    return Assignment{isHip ? "hip_path" : "cuda_path", {sdk->path}, true};
}

Verdict judgeSdk(std::string key, SdkKind kind, const Option& option, const CommandFacts& command) {
    const std::optional<Sdk> sdk = command.paths.sdkHolding(command.paths.locate(command.folder, option.value()), kind);
    return sdk ? forThisComputer(std::move(key), {sdk->path}) : dropped(msg("Fatline finds the SDKs by itself."));
}

Verdict judgeRunPaths(const Option& option, const CommandFacts& command) {
    Verdict verdict;
    const StringRef list = option.values.size() > 1 ? StringRef(option.values[1]) : option.value().split('=').second;
    for (const std::string& folder : fatline::split(list, ':')) {
        const bool isFixed = !folder.starts_with('$');
        const std::string path = isFixed ? command.paths.locate(command.folder, folder) : folder;
        if (!command.paths.isInBuildFolder(path) && !isAmong(path, searchedAnyway) && !sdkSettingFor(path, command) &&
            !isOfMpi(path, command))
            verdict.assignments.push_back({"link_flags", {"-Xlinker", "-rpath=" + path}, isFixed});
    }
    return verdict.assignments.empty()
               ? dropped(msg("Fatline lets a program find its runtime and its project's libraries."))
               : verdict;
}

} // namespace

Verdict judgeMpi() {
    return translated({{"packages", {"mpi"}}},
                      msg("Fatline asks each computer's own MPI for its folders and libraries."));
}

Verdict keptWithPaths(std::string key, Strings words, const CommandFacts& command) {
    bool isLocal = false;
    for (std::string& word : words) {
        const size_t start = word.starts_with('-') ? word.find('=') + 1 : 0;
        const StringRef value = StringRef(word).substr(start);
        if (value.starts_with("-") || value.find_first_of("./") == StringRef::npos)
            continue;
        const std::string path = command.paths.locate(command.folder, value);
        if (!isFile(path) && !isFolder(path))
            continue;
        const bool isOfProject = command.paths.isOfProject(path);
        isLocal |= !isOfProject;
        word = word.substr(0, start) + (isOfProject ? command.paths.relative(path) : path);
    }
    return {FlagOutcome::Kept, {{std::move(key), std::move(words), isLocal}}};
}

Verdict judgeFolder(std::string key, const std::string& flag, const std::string& folder, const CommandFacts& command) {
    const auto wordsWith = [&](const std::string& path) { return flag.empty() ? Strings{path} : Strings{flag, path}; };
    if (isAmong(folder, searchedAnyway) || isOfCompiler(folder))
        return dropped(msg("clang searches this folder, or its own of that kind, anyway."));
    if (isOfMpi(folder, command))
        return judgeMpi();
    if (const std::optional<Assignment> sdk = sdkSettingFor(folder, command))
        return translated({*sdk}, msg("Fatline adds the folders of this SDK."));
    if (command.paths.isOfProject(folder))
        return kept(std::move(key), wordsWith(command.paths.relative(folder)));
    if (!isFolder(folder))
        return dropped(msg("This computer has no such folder."));
    return forThisComputer(std::move(key), wordsWith(folder));
}

std::optional<Verdict> judgePathOption(const Option& option, const CommandFacts& command) {
    const auto folder = [&] { return command.paths.locate(command.folder, option.value()); };
    if (option.is("-L"))
        return judgeFolder("library_dirs", {}, folder(), command);
    if (option.is("-I") && option.side == Side::Both)
        return judgeFolder("include_dirs", {}, folder(), command);
    if (option.is("-I -isystem -iquote -idirafter"))
        return judgeFolder(flagsKey(option, command), option.name, folder(), command);
    if (option.is("-Xclang") && option.value() == "-include" && option.values.size() == 2)
        return keptWithPaths(flagsKey(option, command), option.values, command);
    if (option.is("--cuda-path"))
        return judgeSdk("cuda_path", SdkKind::Cuda, option, command);
    if (option.is("--rocm-path --hip-path"))
        return judgeSdk("hip_path", SdkKind::Hip, option, command);
    if (option.is("--rocm-device-lib-path --hip-device-lib-path"))
        return judgeSdk("device_lib_path", SdkKind::DeviceLibs, option, command);
    if (option.is("--libomptarget-*"))
        return judgeSdk("openmp_path", SdkKind::OpenMp, option, command);
    return std::nullopt;
}

std::optional<Verdict> judgeLinkerOption(const Option& option, const CommandFacts& command) {
    if (option.is("-shared -lib --emit-static-lib"))
        return translated({{"type", {option.is("-shared") ? "shared" : "static"}}}, msg("That is what it means."));
    if (option.is("-static* -rdynamic -fuse-ld --ld-path -pie -no-pie -s -T -u -z -nostdlib* -nostartfiles --rtlib "
                  "-rtlib --unwindlib -unwindlib") &&
        !option.is("-nostdlibinc"))
        return keptWithPaths("link_flags", option.words, command);
    if (!option.is("-Wl"))
        return std::nullopt;

    const StringRef name = option.value().split('=').first.ltrim('-');
    if (isAmong(name, "rpath R"))
        return judgeRunPaths(option, command);
    if (isAmong(name, "soname h dependency-file out-implib"))
        return dropped(msg("Fatline decides what each job makes, and names the files."));
    if (isAmong(name, "whole-archive no-whole-archive"))
        return translated({}, msg("The archives that it applies to are taken in whole."));
    if (isAmong(name, "start-group end-group ( ) Bstatic Bdynamic as-needed no-as-needed push-state pop-state"))
        return dropped(msg("It depends on its place among the libraries, which Fatline puts in order by itself."));
    Verdict verdict = keptWithPaths("link_flags", option.values, command);
    Strings& words = verdict.assignments.front().words;
    Strings wrapped;
    for (const std::string& word : words)
        wrapped.insert(wrapped.end(), {"-Xlinker", word});
    const bool hasComma = llvm::any_of(words, [](StringRef word) { return word.contains(','); });
    words = hasComma ? wrapped : Strings{"-Wl," + join(words, ",")};
    return verdict;
}

} // namespace fatline::importing
