#include "core/launcher/user_command.h"

#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include "core/driver/nvcc/toolkit.h"
#include "core/driver/wrappers/wrapper.h"
#include "core/options/file_role.h"
#include "core/options/invocation.h"
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Path.h>

namespace fatline {
namespace {

using llvm::StringRef;
using Kind = UserCommand::Kind;

/// With these the driver itself prints or writes something, or nothing is compiled.
constexpr StringRef driverWork =
    "- -### -E -M -MM -MJ* -v --verbose --version -help --help* -print-* --print-* -dump* -cc1* -ccc-* "
    "-fsyntax-only -fdriver-only -save-temps* --save-temps* -time -fproc-stat-report* -gen-* -working-directory* "
    "--driver-mode=cl --driver-mode=cpp --driver-mode=flang";
constexpr StringRef nvccWork =
    "-V -h --preprocess --generate-dependencies --generate-nonsystem-dependencies -dryrun --dryrun -keep --keep "
    "-keep-dir* --keep-dir* -objtemp --objdir-as-tempdir -clean --clean-targets -run --run -time* --time* -list-gpu* "
    "--list-gpu* -arch-ls -code-ls -cuda --cuda -lib --lib -optf* --options-file* -fdevice-time-trace* --fdevice-*";

/// Of those, these leave the output as it is.
constexpr StringRef reportingOptions = "-v --verbose -save-temps* --save-temps* -time -fproc-stat-report*";
constexpr StringRef questions = "-### -E -M -MM -fsyntax-only --version";
constexpr StringRef offloadOptions =
    "--offload-* --cuda-gpu-arch=* -fopenmp-targets=* --hip-link -fgpu-rdc -gencode* --generate-code* -arch=sm*";
constexpr std::array driverLogs{"CC_PRINT_OPTIONS", "CC_PRINT_HEADERS", "CC_PRINT_PROC_STAT", "CC_LOG_DIAGNOSTICS"};

/// A configure step reads the compiler's every word.
constexpr std::array probeMarks{
    "CMakeFiles/CMakeScratch", "CMakeFiles/CMakeTmp", "CompilerId.", "CompilerABI.", "meson-private/", "conftest."};

/// What comes through one of these can be read only once.
constexpr std::array streamMarks{"/dev/fd/", "/dev/std", "/proc/self/"};

/// A script in front of clang may do more than its -### shows.
bool isClang(const std::string& compiler) {
    const std::string path = realPath(fileName(compiler) == compiler ? findProgram(compiler).value_or("") : compiler);
    const std::string name = fileName(path);
    llvm::file_magic magic;
    return (StringRef(name).contains("clang") || name == "amdllvm") &&
           !StringRef(fileName(compiler)).contains("clang-cl") && !llvm::identify_magic(path, magic) &&
           magic != llvm::file_magic::unknown;
}

std::optional<Kind> compilerOf(const std::string& program) {
    if (isWrapper(program))
        return Kind::Wrapper;
    if (isNvccProgram(program))
        return Kind::Nvcc;
    if (isClang(program))
        return Kind::Clang;
    const Strings parts = split(fileName(program), '-');
    const bool isGcc = firstAmong(parts, "gcc g++ cc c++") && !firstAmong(parts, "ar nm ranlib");
    return isGcc ? std::optional(Kind::Gcc) : std::nullopt;
}

/// With what its variables add, and its options files spelled as others' response files are.
Strings asNvccReads(const Strings& words) {
    Strings all{words.front()};
    llvm::append_range(all, split(environmentVariable("NVCC_PREPEND_FLAGS"), ' '));
    for (size_t index = 1; index < words.size(); ++index) {
        const auto [name, value] = StringRef(words[index]).split('=');
        if (!isAmong(name, "-optf --options-file") || (value.empty() && index + 1 == words.size()))
            all.push_back(words[index]);
        else
            for (const std::string& file : fatline::split(value.empty() ? words[++index] : value, ','))
                all.push_back("@" + file);
    }
    llvm::append_range(all, split(environmentVariable("NVCC_APPEND_FLAGS"), ' '));
    return all;
}

/// Without their values: the -v of `-Xptxas -v` is not nvcc's.
Strings optionsForNvccItself(llvm::ArrayRef<std::string> arguments) {
    Strings names;
    for (Options options; !arguments.empty(); takeNvccOption(arguments, false, options))
        names.push_back(arguments.front());
    return names;
}

/// hipcc starts clang twice to answer, so that is kept while all that it was seen to use stays the same. What a script
/// takes from the environment cannot be seen, and without an arch hipcc asks this computer's GPUs.
Asker askerFor(const UserCommand& command, std::stop_token stop) {
    const std::optional<std::string> program = fileName(command.words.front()) == command.words.front()
                                                   ? findProgram(command.words.front())
                                                   : command.words.front();
    if (!program || !isHipcc(*program) || isScript(*program) || command.archs().empty() ||
        llvm::is_contained(command.archs(), "native"))
        return askNow(std::move(stop));
    return [program = *program, folder = command.folder, stop = std::move(stop)](Command question) {
        question.workingFolder = absolutePath(joinPath(folder, "."));
        return rememberedRun(question, program, stop);
    };
}

bool mentions(const Strings& texts, const auto& marks) {
    return llvm::any_of(texts, [&](StringRef text) {
        return llvm::any_of(marks, [&](StringRef mark) { return text.contains(mark); });
    });
}

std::optional<Strings> withResponseFilesExpanded(const Strings& words, const std::string& folder) {
    llvm::SmallVector<const char*> arguments;
    for (const std::string& word : llvm::drop_begin(words)) {
        if (word.starts_with('@') && !isFile(joinPath(folder, word.substr(1))))
            return std::nullopt;
        arguments.push_back(word.c_str());
    }
    llvm::BumpPtrAllocator allocator;
    llvm::cl::ExpansionContext context(allocator, llvm::cl::TokenizeGNUCommandLine);
    context.setCurrentDir(folder);
    if (llvm::errorToBool(context.expandResponseFiles(arguments)))
        return std::nullopt;
    return Strings(arguments.begin(), arguments.end());
}

} // namespace

bool UserCommand::has(std::string_view argument) const {
    return llvm::is_contained(arguments, argument);
}

Strings UserCommand::archs() const {
    Strings archs;
    for (const ParsedOption& option : options())
        if (option.kind == OptionKind::Arch)
            llvm::append_range(archs, split(option.value, ','));
    return archs;
}

Strings UserCommand::withoutArchs() const {
    Strings rest;
    for (const ParsedOption& option : options())
        if (option.kind != OptionKind::Arch)
            llvm::append_range(rest, llvm::ArrayRef(arguments).slice(option.position, option.length));
    return rest;
}

Diagnostic passedThrough(std::string reason) {
    return makeNote("passed-through", std::move(reason));
}

Diagnostic passedThroughFor(const std::string& option) {
    return passedThrough(msg("'%1' is left to the compiler", option));
}

Diagnostic passedThroughForStream() {
    return passedThrough(msg("the command reads or writes something that is not a plain file"));
}

std::string productOfCommand(const Strings& words) {
    if (firstAmong(words, questions) || mentions(words, probeMarks) || mentions({absolutePath(".")}, probeMarks))
        return {};
    const auto source =
        llvm::find_if(llvm::drop_begin(words), [](const std::string& word) { return isSource(roleOf(word)); });
    if (std::string output = valueAfter(words, "-o"); !output.empty())
        return output == "-" || output.starts_with("/dev/") ? "" : output;
    if (source == words.end())
        return {};
    return firstAmong(words, "-c -dc") ? llvm::sys::path::stem(*source).str() + ".o" : "a.out";
}

bool mayMakeDeviceCode(const Strings& words) {
    const auto isDeviceSource = [](StringRef word) { return word.ends_with(".hip") || word.ends_with(".cu"); };
    return (firstAmong(words, offloadOptions) || llvm::any_of(words, isDeviceSource) || isHipcc(words.front()) ||
            isAmong(valueAfter(words, "-x"), "hip cuda cu")) &&
           !firstAmong(words, questions) && !mentions(words, probeMarks) && !mentions({absolutePath(".")}, probeMarks);
}

Result<UserCommand> readUserCommand(const Strings& words, bool checksEveryLink, const std::string& folder) {
    const std::optional<Kind> compiler = compilerOf(words.front());
    if (!compiler)
        return passedThrough(msg("'%1' is no compiler that Fatline knows", words.front()));
    std::optional<Strings> arguments =
        mentions(words, streamMarks)
            ? std::nullopt
            : withResponseFilesExpanded(compiler == Kind::Nvcc ? asNvccReads(words) : words, folder);
    if (!arguments || mentions(*arguments, streamMarks))
        return passedThroughForStream();
    std::string reportingOption;
    for (const std::string& argument : compiler == Kind::Nvcc ? optionsForNvccItself(*arguments) : *arguments)
        if (checksEveryLink && isAmong(argument, reportingOptions))
            reportingOption = argument;
        else if (isAmong(argument, driverWork) || (compiler == Kind::Nvcc && isAmong(argument, nvccWork)))
            return passedThroughFor(argument);
    for (const char* variable : driverLogs)
        if (!environmentVariable(variable).empty())
            return passedThroughFor(variable);
    if (isHipcc(words.front()) && !environmentVariable("HIPCC_VERBOSE").empty())
        return passedThroughFor("HIPCC_VERBOSE");
    if (mentions(*arguments, probeMarks) || mentions({absolutePath(".")}, probeMarks))
        return passedThrough(msg("the command is a configure step's test of the compiler"));
    return UserCommand{*compiler, words, words, std::move(*arguments), reportingOption, {}, folder};
}

UserCommand opaqueCommand(const Strings& words) {
    return {Kind::Gcc, words, words, {words.begin() + 1, words.end()}};
}

Result<UserCommand> seenThroughWrappers(UserCommand command, const std::string& temporaryFolder, bool checksEveryLink,
                                        std::stop_token stop) {
    // mpicxx may start hipcc. More than that is a wrapper that starts itself.
    for (int depth = 0; command.compiler == Kind::Wrapper; ++depth) {
        Result<Unwrapped> inner = unwrap(command.words, temporaryFolder, askerFor(command, stop));
        if (!inner || depth == 2)
            return passedThrough(msg("'%1' does not say which compiler it would run", command.words.front()));
        Result<UserCommand> read = readUserCommand(inner->command, checksEveryLink, command.folder);
        if (!read)
            return read;
        read->given = std::move(command.given);
        // One that was remembered names another command's files.
        if (inner->driverAnswer.find(temporaryFolder) != std::string::npos)
            read->driverAnswer = std::move(inner->driverAnswer);
        command = std::move(*read);
    }
    return command;
}

} // namespace fatline
