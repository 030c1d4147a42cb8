#pragma once

#include "core/process/process.h"

namespace fatline {

struct Answer {
    bool succeeded = false;
    std::string output;
};

/// What a tool said when it was asked this question before, or else what `ask` gives now. `question` must hold all that
/// the answer depends on. An answer cut short by a signal or a stop request is a failure, and is not kept.
Result<Answer> remembered(const Strings& question, const std::function<Result<ProcessResult>()>& ask);

bool isRemembered(const Strings& question);

/// Forgets every answer.
Status forgetAnswers();

} // namespace fatline
