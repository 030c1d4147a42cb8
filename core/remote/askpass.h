#pragma once

// Without a terminal, ssh asks its questions by starting the program that SSH_ASKPASS names. That is `fatline`, which
// passes them to the window through a local desk. So an answer is never in a file or a variable.

#include "core/support/files.h"

#include <functional>
#include <map>
#include <thread>

namespace fatline::remote {

struct Question {
    enum class Kind : char { Secret = 's', YesOrNo = 'y', Notice = 'n' };

    Kind kind = Kind::Secret;
    std::string text;
};

/// None declines. "yes" agrees.
using Asker = std::function<std::optional<std::string>(const Question&, const std::stop_token&)>;

/// Takes ssh's questions for as long as it exists.
class QuestionDesk {
public:
    static Result<QuestionDesk> open(Asker ask);

    std::map<std::string, std::string> environmentForSsh() const;

private:
    explicit QuestionDesk(TemporaryFolder folder) : m_folder(std::move(folder)) {}

    TemporaryFolder m_folder;
    std::jthread m_clerk;
};

/// Whether ssh has started this program with these arguments to have a question asked.
bool isAskedBySsh(const Strings& arguments);
std::optional<std::string> passOnQuestion(const std::string& prompt);

} // namespace fatline::remote
