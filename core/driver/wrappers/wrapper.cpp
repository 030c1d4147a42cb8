#include "core/driver/wrappers/wrapper.h"

#include "core/options/option.h"
#include "core/options/shell_words.h"
#include "core/process/environment.h"
#include "core/support/path.h"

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

bool isScript(const std::string& program) {
    const std::string path = fileName(program) == program ? findProgram(program).value_or("") : program;
    const auto start = llvm::MemoryBuffer::getFileSlice(path, 2, 0);
    return start && (*start)->getBuffer() == "#!";
}

Result<Unwrapped> unwrap(const Strings& command, const std::string& temporaryFolder, const Asker& ask) {
    return isHipcc(command.front()) ? unwrapHipcc(command, temporaryFolder, ask) : unwrapMpi(command, ask);
}

} // namespace fatline
