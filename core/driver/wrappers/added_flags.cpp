#include "core/driver/wrappers/added_flags.h"

#include "core/driver/clang/stand_ins.h"
#include "core/driver/sdk.h"
#include "core/options/option.h"
#include "core/options/shell_words.h"
#include "core/process/cache_files.h"
#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include "core/driver/clang/capability.h"
#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

using llvm::StringRef;

/// Fatline gives these by itself, from the settings.
constexpr StringRef followFromSettings =
    "-c -o -x --driver-mode --hip-link --offload-arch --cuda-gpu-arch --amdgpu-target --hip-path --rocm-path "
    "--hip-device-lib-path --rocm-device-lib-path";

SourcedList addedBy(const Strings& words, const Origin& origin, StringRef ownLevel = {}) {
    SourcedList added;
    for (const ParsedOption& option : readOptions(llvm::ArrayRef(words).drop_front(), Dialect::Driver)) {
        const auto own = llvm::ArrayRef(words).slice(option.position + 1, option.length);
        const bool isOurs = option.kind == OptionKind::File && option.value.contains("FATLINE_");
        if (own.front() == ownLevel)
            ownLevel = {};
        else if (!isOurs && !isAmong(option.name, followFromSettings))
            for (const std::string& word : own)
                added.push_back({word, origin});
    }
    return added;
}

void addCompileFlags(TargetSettings& target, const SourcedList& flags, bool toHostFiles) {
    for (SourceSettings& source : target.sources) {
        if (source.model.value == Model::Host && !toHostFiles)
            continue;
        llvm::append_range(source.host.flags, flags);
        for (CompileSettings& device : source.devices)
            llvm::append_range(device.flags, flags);
    }
}

void addLinkFlags(TargetSettings& target, const SourcedList& flags) {
    for (const auto& [word, origin] : flags)
        if (word.size() > 2 && (word.starts_with("-L") || word.starts_with("-l")))
            (word[1] == 'L' ? target.libraryDirs : target.libraries).push_back({word.substr(2), origin});
        else if (!word.starts_with("-I") && !word.starts_with("-D"))
            target.linkFlags.push_back({word, origin});
}

/// Behind a program's name, as a wrapper's are.
Result<Strings> flagsOfPackage(const std::string& name, bool forLink, const Asker& ask) {
    if (name == "mpi") {
        const std::string named = environmentVariable("MPICXX");
        const Strings command{named.empty() ? "mpicxx" : named, forLink ? "FATLINE_INPUT.o" : "-c",
                              "FATLINE_INPUT.cpp"};
        const Result<Unwrapped> inner = unwrap(command, {}, ask);
        return inner ? Result<Strings>(inner->command) : inner.error();
    }
    const Result<Answer> answer = ask({{"pkg-config", forLink ? "--libs" : "--cflags", name}});
    if (!answer)
        return answer.error();
    const std::optional<Strings> words = shellWords("pkg-config " + StringRef(answer->output).rtrim().str());
    if (answer->succeeded && words)
        return *words;
    return Diagnostic{.toolText = answer->output};
}

} // namespace

Result<std::string> findHipcc(const TargetSettings& target, const std::string& folder) {
    const SourcedText& toolchain = target.toolchain;
    Strings folders;
    for (const std::string& prefix :
         {target.hipPath.value, environmentVariable("HIP_PATH"), environmentVariable("ROCM_PATH")})
        if (!prefix.empty())
            folders.push_back(joinPath(joinPath(folder, prefix), "bin"));
    std::string hipcc = fileName(toolchain.value) == toolchain.value
                            ? findProgram(toolchain.value, folders).value_or("/opt/rocm/bin/hipcc")
                            : joinPath(folder, toolchain.value);
    if (!isFile(hipcc)) {
        Diagnostic error = makeError("toolchain-not-found", msg("there is no compiler '%1'", toolchain.value),
                                     toolchain.origin.location);
        error.fix = msg("Load ROCm, or remove 'toolchain' to let Fatline choose a clang.");
        return error;
    }
    return hipcc;
}

Status takeFromHipcc(TargetSettings& target, const std::string& folder, const Asker& ask) {
    const Result<std::string> found = findHipcc(target, folder);
    if (!found)
        return found.error();
    const std::string& hipcc = *found;
    SourcedText& toolchain = target.toolchain;
    const std::string temporaries = standInTemporaries();
    std::ignore = makeCacheFolder(temporaries);
    const Result<Unwrapped> compile =
        unwrap({hipcc, "--offload-arch=gfx90a", "-O2", "-c", standIn("FATLINE_INPUT.hip")}, temporaries, ask);
    const Result<Unwrapped> link =
        compile ? unwrap({hipcc, "--offload-arch=gfx90a", "-O2", standIn("FATLINE_INPUT.o")}, temporaries, ask)
                : compile;
    if (!link) {
        Diagnostic error = link.error();
        error.location = toolchain.origin.location;
        return error;
    }
    addCompileFlags(target, addedBy(compile->command, toolchain.origin, "-O2"), false);
    addLinkFlags(target, addedBy(link->command, toolchain.origin, "-O2"));
    const std::string prefix = parentPath(parentPath(realPath(hipcc)));
    if (target.hipPath.value.empty() &&
        llvm::any_of(sdksAt(prefix), [](const Sdk& sdk) { return sdk.kind == SdkKind::Hip; }))
        target.hipPath = {prefix, toolchain.origin};
    // Called as clang++, it would take C for C++.
    toolchain.value = compile->command.front();
    if (StringRef path = toolchain.value; path.consume_back("++") && isFile(path.str()))
        toolchain.value = path.str();
    return {};
}

void addHostOpenMp(TargetSettings& target, const Compiler& compiler, const std::vector<Sdk>& sdks) {
    const auto asks = [](const SourcedList& flags) {
        return firstAmong(Arguments(flags).texts(), "-fopenmp -fopenmp=libomp") != nullptr;
    };
    const bool isLinked = asks(target.linkFlags);
    if (compiler.isNvcc || target.model.value == Model::OpenMp ||
        (!isLinked && llvm::none_of(target.sources, [&](const SourceSettings& source) {
            return source.firstAlike == size_t(&source - target.sources.data()) &&
                   (asks(source.host.flags) || asks(source.host.sideFlags));
        })))
        return;
    const Origin origin =
        workaround("host-openmp", msg("code that is compiled with -fopenmp needs OpenMP's headers and runtime"));
    if (!isLinked)
        target.linkFlags.push_back({"-fopenmp", origin});
    for (const Sdk& sdk : sdks)
        if (sdk.kind == SdkKind::OpenMp && sdk.version == std::to_string(compiler.major)) {
            if (!sdk.includeFolder.empty() && sdk.path != compiler.prefix())
                addCompileFlags(target, {{"-idirafter", origin}, {sdk.includeFolder, origin}}, true);
            for (const std::string& word :
                 Strings{"-L" + sdk.libraryFolder, "-Xlinker", "-rpath", "-Xlinker", sdk.libraryFolder})
                target.linkFlags.push_back({word, origin});
            return;
        }
}

Status addPackage(TargetSettings& target, const SourcedText& package, const Asker& ask) {
    const std::string& name = package.value;
    // pkg-config would take a path for a description of its own, with any flags in it.
    const bool isName = safeFileName(name) == name && !name.ends_with(".pc");
    const Result<Strings> compile = isName ? flagsOfPackage(name, false, ask) : Diagnostic();
    const Result<Strings> link = compile ? flagsOfPackage(name, true, ask) : compile;
    if (!link) {
        Diagnostic error =
            makeError("package-not-found", msg("the package '%1' was not found", name), package.origin.location);
        error.toolText = link.error().toolText;
        if (!link.error().message.empty())
            error.notes = {{link.error().message}};
        error.fix = name == "mpi" ? msg("Install or load an MPI, so that mpicxx is in PATH or MPICXX names it.")
                                  : msg("Install or load it, so that 'pkg-config --list-all' has it under that name.");
        return error;
    }
    addCompileFlags(target, addedBy(*compile, package.origin), true);
    addLinkFlags(target, addedBy(*link, package.origin));
    return {};
}

} // namespace fatline
