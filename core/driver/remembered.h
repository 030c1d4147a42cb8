#pragma once

#include "core/process/process.h"
#include "core/store/basis.h"

namespace fatline {

struct Answer {
    bool succeeded = false;
    std::string output;
    Basis basis;
};

/// What a tool said when it was asked this question before, or else what `ask` gives now. `question` must hold all that
/// the answer depends on. An answer cut short by a signal or a stop request is a failure, and is not kept.
Result<Answer> remembered(const Strings& question, const std::function<Result<ProcessResult>()>& ask);

/// The same for a command whose answer also depends on files. It is observed, and its answer is kept while what it read
/// and looked for stays as it is; or not at all, if it cannot be observed.
Result<Answer> rememberedRun(const Command& command, const std::string& fingerprint, std::stop_token stop);

/// Forgets every answer.
Status forgetAnswers();

} // namespace fatline
