#include "core/driver/wrappers/wrapper.h"

#include "core/options/option.h"
#include "core/options/shell_words.h"
#include "core/process/environment.h"
#include "core/support/path.h"

#include "core/support/files.h"
#include "core/support/message.h"
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MemoryBuffer.h>

namespace fatline {
namespace {

using llvm::StringRef;

Diagnostic notUnderstood(const std::string& wrapper, const Result<Answer>& answer) {
    Diagnostic error =
        makeError("wrapper-not-understood", msg("'%1' does not say which compiler it would run", wrapper));
    error.toolText = answer ? answer->output : answer.error().message;
    return error;
}

/// It prints the line that it hands to the shell, and then runs it.
Result<Unwrapped> unwrapHipcc(Strings command, const std::string& temporaryFolder, const Asker& ask) {
    command.insert(command.begin() + 1, "-###");
    const Result<Answer> answer = ask({command, {}, {{"HIPCC_VERBOSE", "1"}, {"TMPDIR", temporaryFolder}}});
    const auto [before, from] = (answer ? StringRef(answer->output) : "").split("hipcc-cmd: ");
    const auto [line, after] = from.split('\n');
    std::optional<Strings> words = shellWords(line);
    // Old ones unpack archives into files that are gone by now.
    if (!words || !llvm::is_contained(*words, "-###") || line.contains(temporaryFolder))
        return notUnderstood(command.front(), answer);
    words->erase(llvm::find(*words, "-###"));
    return Unwrapped{std::move(*words), answer->succeeded ? before.str() + after.str() : ""};
}

/// They print their words without quotes, so one that would need them is given in disguise.
Result<Unwrapped> unwrapMpi(Strings command, const Asker& ask) {
    std::map<std::string, std::string> disguised;
    for (std::string& word : llvm::drop_begin(command))
        if (word.empty() || shellQuoted(word) != word) {
            const std::string disguise =
                (word.starts_with('-') ? "-DFATLINE_" : "FATLINE_") + std::to_string(disguised.size());
            disguised[disguise] = std::exchange(word, disguise);
        }
    command.insert(command.begin() + 1, "-show");
    const Result<Answer> answer = ask({command});
    std::optional<Strings> words =
        answer && answer->succeeded ? shellWords(StringRef(answer->output).rtrim()) : std::nullopt;
    if (!words)
        return notUnderstood(command.front(), answer);
    for (std::string& word : *words)
        if (auto real = disguised.extract(word))
            word = std::move(real.mapped());
    return disguised.empty() ? Result<Unwrapped>({std::move(*words)}) : notUnderstood(command.front(), answer);
}

/// nvcc_wrapper keeps its command in one variable, which the shell splits at blanks whether it is shown or run.
/// kokkos_launch_compiler is given that script and the C++ compiler, and then the command that it may hand to it.
Result<Unwrapped> unwrapKokkos(Strings command, const Asker& ask) {
    const bool isLauncher = fileName(command.front()) != "nvcc_wrapper";
    if (isLauncher && command.size() > 3 && !llvm::is_contained(command, "-DKOKKOS_DEPENDENCE"))
        return Unwrapped{{command.begin() + 3, command.end()}};
    if ((isLauncher && (command.size() < 4 || fileName(command[1]) != "nvcc_wrapper" || command[2] != command[3])) ||
        llvm::is_contained(command, "--replace-pragma-ident"))
        return notUnderstood(command.front(), Answer{});
    command.emplace_back("--show");
    const Result<Answer> answer = ask({command});
    const StringRef line = answer && answer->succeeded ? StringRef(answer->output).rtrim() : "";
    // It writes a dependency file with a second run, which nvcc no longer needs.
    const auto [compile, second] = line.split(" && ");
    const Strings rule = fatline::split(second.rsplit(" -M ").second, ' ');
    if (line.empty() || line.contains('\n') || (!second.empty() && valueAfter(rule, "-o").empty()))
        return notUnderstood(command.front(), answer);
    Strings words = fatline::split(compile, ' ');
    if (!rule.empty())
        words.emplace_back("-MD");
    for (const std::string& word : rule)
        words.push_back(word == "-o" ? "-MF" : word);
    return Unwrapped{std::move(words)};
}

} // namespace

Asker askNow(std::stop_token stop) {
    return [stop = std::move(stop)](const Command& command) -> Result<Answer> {
        Result<ProcessResult> result = runProcess(command, {stop});
        return result ? Result<Answer>({result->succeeded(), std::move(result->output)}) : result.error();
    };
}

bool isHipcc(std::string_view program) {
    return isAmong(fileName(program), "hipcc hipcc.bin hipcc.pl hipcc.exe");
}

bool isMpiWrapper(std::string_view program) {
    return isAmong(StringRef(fileName(program)).split('.').first, "mpicc mpicxx mpic++ mpiCC mpigcc mpigxx");
}

bool isKokkosWrapper(std::string_view program) {
    return isAmong(fileName(program), "nvcc_wrapper kokkos_launch_compiler");
}

bool isScript(const std::string& program) {
    const std::string path = fileName(program) == program ? findProgram(program).value_or("") : program;
    return readStart(path, 2) == "#!";
}

Result<Unwrapped> unwrap(const Strings& command, const std::string& temporaryFolder, const Asker& ask) {
    if (isKokkosWrapper(command.front()))
        return unwrapKokkos(command, ask);
    return isHipcc(command.front()) ? unwrapHipcc(command, temporaryFolder, ask) : unwrapMpi(command, ask);
}

} // namespace fatline
