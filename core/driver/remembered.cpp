#include "core/driver/remembered.h"

#include "core/process/cache_files.h"
#include "core/process/environment.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"
#include <llvm/ADT/STLExtras.h>

namespace fatline {

auto fieldsOf(MaybeConst<Answer> auto& answer) {
    return std::tie(answer.succeeded, answer.output, answer.basis);
}

namespace {

std::string answersFolder() {
    return joinPath(cacheFolder(), "answers-2");
}

std::string answerPath(const Strings& question) {
    return joinPath(answersFolder(), digestOfFields(question));
}

std::optional<Answer> recall(const std::string& path) {
    const auto stored = readFile(path);
    std::optional<Answer> answer = decodeFrame<Answer>(stored ? std::string_view(*stored) : "");
    return answer && answer->basis.holds() ? std::move(answer) : std::nullopt;
}

bool isPassingTrouble(llvm::StringRef output) {
    return output.contains("No space left") || output.contains("Disk quota") || output.contains("Cannot allocate") ||
           output.contains("Killed") || output.contains("temporary file");
}

/// The launcher keeps one for each command that goes through hipcc.
void forgetOldAnswers() {
    constexpr size_t mostAnswers = 10'000;
    std::multimap<int64_t, std::string, std::greater<>> byAge;
    for (std::string& file : listFolder(answersFolder()))
        byAge.emplace(stampOf(file).modified, std::move(file));
    for (const auto& [time, file] : llvm::drop_begin(byAge, std::min(byAge.size(), mostAnswers)))
        std::ignore = removeFile(file);
}

Result<Answer> recallOrAsk(const Strings& question, const std::function<Result<ProcessResult>(Basis&)>& ask) {
    const std::string path = answerPath(question);
    if (auto answer = recall(path))
        return std::move(*answer);

    Answer answer;
    const auto result = ask(answer.basis);
    if (!result)
        return result.error();
    if (result->stopped)
        return makeError("stopped", msg("stopped"));
    if (!result->signal.empty())
        return makeError("tool-killed", msg("the compiler was ended by a signal: %1", result->signal));
    answer.succeeded = result->succeeded();
    answer.output = result->output;
    // Without a cache the question is only asked again.
    if (answer.basis.isKnown && !isPassingTrouble(answer.output))
        std::ignore = writeCacheFile(path, framed(encode(answer)));
    // One question in 256.
    if (path.ends_with("00"))
        forgetOldAnswers();
    return answer;
}

} // namespace

Result<Answer> remembered(const Strings& question, const std::function<Result<ProcessResult>()>& ask) {
    return recallOrAsk(question, [&](Basis&) { return ask(); });
}

Result<Answer> rememberedRun(const Command& command, const std::string& fingerprint, std::stop_token stop) {
    Strings question = command.arguments;
    question.insert(question.end(), {fingerprint, command.workingFolder});
    return recallOrAsk(question, [&](Basis& basis) {
        Result<ProcessResult> result = runProcess(command, {.stop = stop, .isObserved = true});
        if (result)
            basis.add(result->observation, command.workingFolder);
        return result;
    });
}

Status forgetAnswers() {
    for (const std::string& answer : listFolder(answersFolder()))
        if (Status removed = removeFile(answer); !removed)
            return removed;
    return {};
}

} // namespace fatline
