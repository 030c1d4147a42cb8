#include "core/driver/clangd.h"

#include "core/driver/clang/frontend_command.h"
#include "core/driver/compiler.h"
#include "core/gpu/catalogue.h"
#include "core/options/invocation.h"
#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using llvm::StringRef;

constexpr StringRef nvccMacros = "__CUDA* __NVCC* __NV_* CUDA_DOUBLE_MATH_FUNCTIONS";
constexpr StringRef plainOptions =
    "-std* -O* -W* -fopenmp -fopenmp-version* -fopenmp-simd -pthread -fgpu-rdc -fno-rtti "
    "-ffast-math -funsigned-char -march*";

void addOption(StringRef name, StringRef value, llvm::ArrayRef<std::string> words, Strings& arguments) {
    const bool isCompilersOwn = (name == "-D" && isAmong(value, nvccMacros)) ||
                                (name == "-include" && isAmong(fileName(value), "__clang_* cuda_runtime.h"));
    if (isCompilersOwn || words.empty() || isAmong(words.front(), "-Wl* -Wp* -Wa,* -Wdate-time -Wno-deprecated-gpu*"))
        return;
    if (isAmong(name, "-D -U -I"))
        arguments.push_back((name + value).str());
    else if (isAmong(name, "-isystem -iquote -idirafter -include -imacros"))
        llvm::append_values(arguments, name.str(), value.str());
    else if (words.size() == 1 && isAmong(words.front(), plainOptions))
        arguments.push_back(words.front());
}

Strings frontEndArguments(const Job& job) {
    const llvm::ArrayRef<std::string> words = llvm::ArrayRef(job.command).drop_front(2);
    const std::string resources = valueAfter(job.command, "-resource-dir");
    // clangd has the compiler's own headers in its own version. The system's follow those, in the job's order.
    Strings arguments{"-nostdlibinc"};
    Strings system;
    for (const ParsedOption& option : readOptions(words, Dialect::FrontEnd)) {
        if (option.kind != OptionKind::FallbackFolder)
            addOption(option.name, option.value, words.slice(option.position, option.length), arguments);
        else if (resources.empty() || !option.value.starts_with(resources))
            addOption("-idirafter", option.value, words.slice(option.position, option.length),
                      option.name == "-idirafter" ? system : arguments);
    }
    llvm::append_range(arguments, system);
    // Only this tells what the host's processor defines.
    if (const std::string cpu = valueAfter(job.command, job.arch.empty() ? "-target-cpu" : "-aux-target-cpu");
        !cpu.empty() && !llvm::is_contained({"x86-64", "generic"}, cpu))
        arguments.push_back((StringRef(job.triple).starts_with("aarch64") ? "-mcpu=" : "-march=") + cpu);
    return arguments;
}

Strings driverArguments(const Job& job) {
    Strings arguments;
    for (const Option& option : parseInvocation(job.command, false).options)
        addOption(option.name, option.value(), option.words.empty() ? Strings{option.name} : option.words, arguments);
    return arguments;
}

Strings offloadArguments(const Job& job, Model model, const std::string& arch) {
    const bool isOnGpu = !job.arch.empty() && job.arch != "host";
    if (model == Model::Host || arch.empty() || (model == Model::OpenMp && !isOnGpu))
        return {};
    const std::string processor = StringRef(arch).split(':').first.str();
    const Vendor vendor = processor.starts_with("sm_") ? Vendor::Nvidia : Vendor::Amd;
    if (model == Model::Standalone)
        return {"--target=" + job.triple, (vendor == Vendor::Amd ? "-mcpu=" : "-march=") + processor, "-nogpulib"};
    // clangd cannot compile OpenMP's device side, which needs the host's bitcode. These choose the same branches.
    if (model == Model::OpenMp && vendor == Vendor::Amd)
        return {"-D__AMDGCN__", "-D__AMDGPU__", "-D__" + processor + "__"};
    if (model == Model::OpenMp)
        return {"-D__NVPTX__", "-D__CUDA_ARCH__=" + withoutSuffix(processor).substr(3) + "0"};
    Strings arguments{isOnGpu ? "--cuda-device-only" : "--cuda-host-only",
                      "--offload-arch=" + arch,
                      "-nogpulib",
                      "-nogpuinc",
                      "-include",
                      "__clang_" + std::string(name(model)) + "_runtime_wrapper.h"};
    // Without a version, clang would take the SDK for one that launches kernels in a way that is long gone.
    if (model == Model::Cuda)
        llvm::append_values(arguments, "-Xclang", "-target-sdk-version=12.0", "-Wno-unknown-cuda-version");
    else
        arguments.emplace_back("--hip-version=6.0.0");
    return arguments;
}

} // namespace

Result<std::string> findClangd(const std::string& compiler, const std::stop_token& stop) {
    const Result<Compiler> clang = identifyCompiler(compiler, stop);
    Strings names;
    if (clang) {
        if (const std::string own = joinPath(clang->toolFolder, "clangd"); isFile(own))
            return own;
        names.push_back("clangd-" + std::to_string(clang->major));
    }
    for (int major = 30; major >= 17; --major)
        names.push_back("clangd-" + std::to_string(major));
    names.emplace_back("clangd");
    for (const std::string& each : names)
        if (std::optional<std::string> path = findProgram(each))
            return std::move(*path);
    Diagnostic error =
        makeError("no-clangd", msg("completion and errors as you type need clangd, which was not found"));
    error.fix = msg("Install it with 'apt install %1', or as clang-tools from conda-forge, and put it on PATH.",
                    clang ? names.front() : names.back());
    return error;
}

Strings clangdCommand(const std::string& clangd, const std::string& commandsFolder) {
    // Two threads, since it may run on a login node.
    return {clangd,
            "--compile-commands-dir=" + commandsFolder,
            "--background-index",
            "-j=2",
            "--limit-results=60",
            "--log=error",
            "--header-insertion=never",
            "--clang-tidy=false"};
}

bool readsSource(const Job& job) {
    const std::string name = fileName(job.source);
    return !job.source.empty() && job.stage <= Stage::Compile && job.stage != Stage::Prelude &&
           llvm::any_of(job.command, [&](const std::string& word) { return fileName(word) == name; });
}

Strings argumentsForClangd(const Job& job, const SourceSettings& source, const std::string& someArch) {
    const Model model = source.model.value;
    Strings arguments = isFrontEnd(job.command) ? frontEndArguments(job) : driverArguments(job);
    // The runtime's wrapper comes before what the user includes by force.
    const Strings offload = offloadArguments(job, model, job.arch.empty() ? someArch : job.arch);
    arguments.insert(arguments.begin(), offload.begin(), offload.end());
    llvm::append_range(arguments, macrosThatClangDropped(job, model));
    const bool isGpuLanguage = model == Model::Hip || model == Model::Cuda;
    llvm::append_values(arguments, "-Wno-unknown-warning-option", "-x",
                        isGpuLanguage ? std::string(name(model))
                        : source.isC  ? "c"
                                      : "c++");
    return arguments;
}

Strings macrosThatClangDropped(const Job& job, Model model) {
    constexpr int firstWithout = 22;
    int major = firstWithout;
    StringRef(fileName(valueAfter(job.command, "-resource-dir"))).consumeInteger(10, major);
    if (model != Model::Hip || major >= firstWithout)
        return {};
    const Processor* processor = findProcessor(StringRef(job.arch).split(':').first);
    return {"-Wno-macro-redefined",
            "-D__AMDGCN_WAVEFRONT_SIZE=" + std::to_string(processor ? processor->waveSize : 64)};
}

} // namespace fatline
