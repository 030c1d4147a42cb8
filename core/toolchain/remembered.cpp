#include "core/toolchain/remembered.h"

#include "core/process/cache_files.h"
#include "core/process/environment.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

std::string answersFolder() {
    return joinPath(cacheFolder(), "answers-1");
}

std::string answerPath(const Strings& question) {
    return joinPath(answersFolder(), digestOfFields(question));
}

std::optional<Answer> recall(const std::string& path) {
    const auto stored = readFile(path);
    if (!stored)
        return std::nullopt;
    const auto [digest, content] = llvm::StringRef(*stored).split('\n');
    if (content.empty() || digest != digestOf(content))
        return std::nullopt;
    return Answer{content.front() == '+', content.drop_front().str()};
}

bool isPassingTrouble(llvm::StringRef output) {
    return output.contains("No space left") || output.contains("Disk quota") || output.contains("Cannot allocate") ||
           output.contains("Killed") || output.contains("temporary file");
}

} // namespace

Result<Answer> remembered(const Strings& question, const std::function<Result<ProcessResult>()>& ask) {
    const std::string path = answerPath(question);
    if (auto answer = recall(path))
        return *answer;

    const auto result = ask();
    if (!result)
        return result.error();
    if (result->stopped)
        return makeError("stopped", msg("stopped"));
    if (!result->signal.empty())
        return makeError("tool-killed", msg("the compiler was ended by a signal: %1", result->signal));
    if (!isPassingTrouble(result->output)) {
        const std::string content = (result->succeeded() ? "+" : "-") + result->output;
        // Without a cache the question is only asked again.
        std::ignore = writeCacheFile(path, digestOf(content) + "\n" + content);
    }
    return Answer{result->succeeded(), result->output};
}

bool isRemembered(const Strings& question) {
    return isFile(answerPath(question));
}

Status forgetAnswers() {
    for (const std::string& answer : listFolder(answersFolder()))
        if (Status removed = removeFile(answer); !removed)
            return removed;
    return {};
}

} // namespace fatline
