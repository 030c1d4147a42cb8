#include "core/driver/clang/traits.h"

#include "core/driver/clang/stand_ins.h"
#include "core/driver/remembered.h"
#include "core/process/cache_files.h"
#include "core/support/parallel.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using llvm::StringRef;

/// A fault of LLVM's code generator, which forks share. Only a crash would show it, so this alone goes by the version.
constexpr int firstThatDropsUnusedFunctions = 22;

std::string answerTo(const Strings& command, const Compiler& compiler, std::stop_token stop) {
    Strings question = command;
    question.push_back(compiler.fingerprint);
    const Result<Answer> answer = remembered(question, [&]() -> Result<ProcessResult> {
        const std::string folder = standInTemporaries();
        if (const Status made = makeCacheFolder(folder); !made)
            return made.error();
        return runProcess({command, folder, {{"TMPDIR", folder}}}, {stop});
    });
    return answer ? answer->output : "";
}

Strings compileQuestion(const Compiler& compiler, const std::string& language, const Strings& more) {
    Strings command{compiler.path, "-###", "-c", "-nogpulib", "-nogpuinc", "-x", language, standIn("empty")};
    command.emplace_back(language == "hip" ? "--offload-arch=gfx90a" : "--offload-arch=sm_80");
    llvm::append_range(command, more);
    return command;
}

Strings wrapperQuestion(const Compiler& compiler) {
    const std::string package =
        emptyPackage({{{"triple", "amdgcn-amd-amdhsa"}, {"arch", "gfx90a"}, {"kind", "hip"}}}, DriverTraits().hipKind);
    return {joinPath(compiler.toolFolder, "clang-linker-wrapper"),
            "--dry-run",
            "--host-triple=" + compiler.defaultTriple,
            "--linker-path=ld",
            "--device-linker=FOR_LINKER",
            "--device-compiler=FOR_COMPILER",
            standIn("package.o", package),
            "-o",
            "program"};
}

bool embedsPackage(StringRef answer) {
    return answer.contains("-fembed-offload-object");
}

void readWrapperTraits(StringRef answer, DriverTraits& traits) {
    const StringRef deviceLink = answer.split("--target=amdg").second.split('\n').first;
    if (deviceLink.empty())
        return;
    traits.wrapperRunsLto = !deviceLink.contains("FOR_COMPILER");
    traits.linkerArgumentsGoToClang =
        !deviceLink.contains("-Xlinker FOR_LINKER") && !deviceLink.contains(",FOR_LINKER");
    traits.wrapperAsksForLto = deviceLink.contains(" -flto");
    constexpr uint16_t earlierHipKind = 3;
    if (!answer.contains("clang-offload-bundler"))
        traits.hipKind = earlierHipKind;
}

} // namespace

DriverTraits traitsOf(const Compiler& compiler, std::stop_token stop) {
    const std::array questions{
        compileQuestion(compiler, "hip", {"-fgpu-rdc"}), compileQuestion(compiler, "cuda", {"-fgpu-rdc"}),
        compileQuestion(compiler, "hip", {"-fgpu-rdc", "--no-offload-new-driver"}),
        compileQuestion(compiler, "hip", {"-cuid=UNIT", "--offload-new-driver"}), wrapperQuestion(compiler)};
    std::array<std::string, questions.size()> answers;
    forEachInParallel(questions.size(),
                      [&](size_t index) { answers.at(index) = answerTo(questions.at(index), compiler, stop); });
    const auto& [hip, cuda, classic, modern, wrapper] = answers;
    DriverTraits traits{.hasClassicDriver = !embedsPackage(classic),
                        .hipDefaultsToNewDriver = embedsPackage(hip),
                        .cudaDefaultsToNewDriver = embedsPackage(cuda),
                        .newDriverTakesUnitId = StringRef(modern).contains("\"-cuid=UNIT\""),
                        .compileRunsWrapper = StringRef(modern).contains("clang-linker-wrapper"),
                        .crashesOnUnusedFunctions = compiler.major < firstThatDropsUnusedFunctions};
    readWrapperTraits(wrapper, traits);
    return traits;
}

int defaultCodeObjectVersion(const Compiler& compiler) {
    const std::string module = answerTo({compiler.path, "--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-nogpulib", "-S",
                                         "-emit-llvm", "-o", "-", "-x", "c", standIn("empty")},
                                        compiler, {});
    int version = 0;
    std::ignore = StringRef(module).split("_code_object_version\", i32 ").second.consumeInteger(10, version);
    return version / 100;
}

} // namespace fatline
