#include "core/launcher/user_command.h"

#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Support/CommandLine.h>

namespace fatline {
namespace {

using llvm::StringRef;

/// With these the driver itself prints or writes something, or nothing is compiled.
constexpr StringRef driverWork =
    "- -### -E -M -MM -MJ* -v --verbose --version -help --help* -print-* --print-* -dump* -cc1* -ccc-* "
    "-fsyntax-only -fdriver-only -save-temps* --save-temps* -time -fproc-stat-report* -gen-* -working-directory* "
    "--driver-mode=cl --driver-mode=cpp --driver-mode=flang";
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

bool mentions(const Strings& texts, const auto& marks) {
    return llvm::any_of(texts, [&](StringRef text) {
        return llvm::any_of(marks, [&](StringRef mark) { return text.contains(mark); });
    });
}

std::optional<Strings> withResponseFilesExpanded(const Strings& words) {
    llvm::SmallVector<const char*> arguments;
    for (const std::string& word : llvm::drop_begin(words)) {
        if (word.starts_with('@') && !isFile(word.substr(1)))
            return std::nullopt;
        arguments.push_back(word.c_str());
    }
    llvm::BumpPtrAllocator allocator;
    llvm::cl::ExpansionContext context(allocator, llvm::cl::TokenizeGNUCommandLine);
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

bool mayMakeDeviceCode(const Strings& words) {
    const auto isDeviceSource = [](StringRef word) { return word.ends_with(".hip") || word.ends_with(".cu"); };
    return (firstAmong(words, offloadOptions) || llvm::any_of(words, isDeviceSource)) &&
           !firstAmong(words, questions) && !mentions(words, probeMarks) && !mentions({absolutePath(".")}, probeMarks);
}

Result<UserCommand> readUserCommand(const Strings& words, bool checksEveryLink) {
    if (!isClang(words.front()))
        return passedThrough(msg("'%1' is not clang", words.front()));
    std::optional<Strings> arguments = mentions(words, streamMarks) ? std::nullopt : withResponseFilesExpanded(words);
    if (!arguments || mentions(*arguments, streamMarks))
        return passedThroughForStream();
    std::string reportingOption;
    for (const std::string& argument : *arguments)
        if (checksEveryLink && isAmong(argument, reportingOptions))
            reportingOption = argument;
        else if (isAmong(argument, driverWork))
            return passedThroughFor(argument);
    for (const char* variable : driverLogs)
        if (!environmentVariable(variable).empty())
            return passedThroughFor(variable);
    if (mentions(*arguments, probeMarks) || mentions({absolutePath(".")}, probeMarks))
        return passedThrough(msg("the command is a configure step's test of the compiler"));
    return UserCommand{words, std::move(*arguments), reportingOption};
}

} // namespace fatline
