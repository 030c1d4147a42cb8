#include "core/driver/compiler.h"

#include "core/driver/fingerprint.h"
#include "core/driver/remembered.h"
#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/VersionTuple.h>

namespace fatline {
namespace {

bool isClangName(llvm::StringRef name) {
    name.consume_back_insensitive(".exe");
    name.consume_front("amd");
    if (!name.consume_front("clang"))
        return false;
    return name.empty() || (name.consume_front("-") && name.find_first_not_of("0123456789.") == llvm::StringRef::npos);
}

llvm::StringRef restOfLine(llvm::StringRef text, llvm::StringRef label) {
    return text.split(label).second.split('\n').first.rtrim();
}

Strings clangsAt(const std::string& folderOrFile) {
    if (isFile(folderOrFile))
        return {folderOrFile};
    Strings paths = listFolder(folderOrFile);
    // ccache's links answer for whichever compiler comes next in PATH.
    std::erase_if(paths, [](const std::string& path) {
        return !isClangName(fileName(path)) || !isFile(path) || fileName(realPath(path)).ends_with("ccache");
    });
    // A versioned name keeps its meaning when the system's default changes.
    std::reverse(paths.begin(), paths.end());
    return paths;
}

llvm::VersionTuple versionOf(const Compiler& compiler) {
    llvm::VersionTuple version;
    std::ignore = version.tryParse(compiler.version);
    return version;
}

} // namespace

std::string Compiler::prefix() const {
    return parentPath(toolFolder);
}

std::optional<std::string> Compiler::tool(const std::string& name, const std::string& standIn) const {
    const auto found = findProgram(name, {toolFolder});
    return found || standIn.empty() ? found : findProgram(standIn);
}

Result<Compiler> identifyCompiler(const std::string& path, std::stop_token stop) {
    const std::string fingerprint = driverFingerprint(path);
    const auto answer =
        remembered({"version", path, fingerprint}, [&] { return runProcess({{path, "--version"}}, {stop}); });
    if (!answer)
        return answer.error();
    const llvm::StringRef version =
        restOfLine(answer->output, "clang version ").take_while([](char c) { return llvm::isDigit(c) || c == '.'; });
    Compiler compiler{.path = path,
                      .version = version.str(),
                      .defaultTriple = restOfLine(answer->output, "Target: ").str(),
                      .toolFolder = restOfLine(answer->output, "InstalledDir: ").str(),
                      .fingerprint = fingerprint};
    if (!answer->succeeded || version.split('.').first.getAsInteger(10, compiler.major))
        return makeError("not-clang", msg("'%1' is not clang", path));
    // LLVM's releases are N.1 or N.0.1 and later. AMD's keep the number of the snapshot that they were forked from.
    compiler.isSnapshot = version.ends_with(".0.0") && !llvm::StringRef(answer->output).contains("AMD clang");
    // `path` may be a script, such as hipcc, in front of the real compiler.
    const std::string installed = joinPath(compiler.toolFolder, fileName(path));
    const std::string real = realPath(isFile(installed) ? installed : joinPath(compiler.toolFolder, "clang"));
    compiler.toolFolder = parentPath(real);
    if (real != realPath(path))
        compiler.fingerprint += driverFingerprint(real);
    return compiler;
}

std::vector<Compiler> findCompilers(const std::vector<SearchedPlace>& places, std::stop_token stop) {
    std::vector<Compiler> compilers;
    std::set<std::string> seenFiles;
    std::set<std::pair<std::string, std::string>> seenInstallations;
    for (const auto& [place, namedBy] : places) {
        if (!seenFiles.insert(realPath(place) + "/").second)
            continue;
        for (const std::string& path : clangsAt(place)) {
            if (!seenFiles.insert(realPath(path)).second)
                continue;
            const auto compiler = identifyCompiler(path, stop);
            if (compiler && seenInstallations.emplace(compiler->toolFolder, compiler->version).second)
                compilers.emplace_back(*compiler).namedBy = namedBy;
        }
    }
    llvm::stable_sort(compilers, [](const Compiler& a, const Compiler& b) { return versionOf(a) > versionOf(b); });
    return compilers;
}

Strings knownProcessors(const Compiler& compiler, std::string_view triple, std::stop_token stop) {
    const Strings command{compiler.path, "--target=" + std::string(triple), "-nogpulib", "--print-supported-cpus"};
    const auto answer = remembered({"processors", compiler.fingerprint, std::string(triple)},
                                   [&] { return runProcess({command}, {stop}); });
    Strings processors;
    for (const llvm::StringRef line : llvm::split(answer ? llvm::StringRef(answer->output) : "", '\n'))
        if (line.trim().starts_with("gfx") || line.trim().starts_with("sm_"))
            processors.push_back(line.trim().str());
    return processors;
}

} // namespace fatline
