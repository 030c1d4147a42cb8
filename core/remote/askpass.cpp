#include "core/remote/askpass.h"

#include "core/process/environment.h"
#include "core/process/local_desk.h"
#include "core/support/message.h"

namespace fatline::remote {
namespace {

constexpr const char* deskVariable = "FATLINE_QUESTIONS";

} // namespace

Result<QuestionDesk> QuestionDesk::open(Asker ask) {
    Result<TemporaryFolder> folder = TemporaryFolder::create();
    if (!folder)
        return folder.error();
    QuestionDesk desk(std::move(*folder));
    const auto clerk = [ask = std::move(ask)](const std::string& text, const std::stop_token& stop) {
        return text.empty() ? std::nullopt : ask({static_cast<Question::Kind>(text.front()), text.substr(1)}, stop);
    };
    if (const std::error_code error = openDesk(desk.m_folder.path(), clerk, desk.m_clerk))
        return makeError("cannot-connect",
                         msg("cannot prepare for ssh's questions in '%1': %2", desk.m_folder.path(), error.message()));
    return desk;
}

std::map<std::string, std::string> QuestionDesk::environmentForSsh() const {
    std::map<std::string, std::string> variables{
        {"SSH_ASKPASS", commandLineProgram()}, {"SSH_ASKPASS_REQUIRE", "force"}, {deskVariable, m_folder.path()}};
    // Before 8.4, OpenSSH uses the program only if there is a display.
    if (environmentVariable("DISPLAY").empty())
        variables["DISPLAY"] = "none";
    return variables;
}

bool isAskedBySsh(const Strings& arguments) {
    return arguments.size() == 1 && arguments.front().find_first_of(" :") != std::string::npos &&
           !environmentVariable(deskVariable).empty();
}

std::optional<std::string> passOnQuestion(const std::string& prompt) {
    const std::string hint = environmentVariable("SSH_ASKPASS_PROMPT");
    const Question::Kind kind = hint == "none" ? Question::Kind::Notice
                                : hint == "confirm" || llvm::StringRef(prompt).contains("(yes/no")
                                    ? Question::Kind::YesOrNo
                                    : Question::Kind::Secret;
    return askAtDesk(environmentVariable(deskVariable), static_cast<char>(kind) + prompt);
}

} // namespace fatline::remote
