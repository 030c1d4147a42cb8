#include "core/remote/askpass.h"

#include "core/process/environment.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/raw_socket_stream.h>

namespace fatline::remote {
namespace {

constexpr const char* socketVariable = "FATLINE_QUESTIONS";

std::string socketIn(const TemporaryFolder& folder) {
    return joinPath(folder.path(), "s");
}

std::optional<std::string> receive(llvm::raw_socket_stream& stream, std::chrono::milliseconds patience) {
    constexpr size_t longest = 16384;
    std::string text;
    for (char byte = 0; text.size() < longest && stream.read(&byte, 1, patience) == 1; text += byte)
        if (byte == '\0')
            return text;
    stream.clear_error();
    return std::nullopt;
}

void send(llvm::raw_socket_stream& stream, const std::string& text) {
    stream << text + '\0';
    stream.flush();
    stream.clear_error();
}

} // namespace

Result<QuestionDesk> QuestionDesk::open(Asker ask) {
    Result<TemporaryFolder> folder = TemporaryFolder::create();
    if (!folder)
        return folder.error();
    const std::error_code closed = llvm::sys::fs::setPermissions(folder->path(), llvm::sys::fs::owner_all);
    auto socket = closed ? llvm::errorCodeToError(closed) : llvm::ListeningSocket::createUnix(socketIn(*folder));
    if (!socket)
        return makeError("cannot-connect", msg("cannot prepare for ssh's questions in '%1': %2", folder->path(),
                                               llvm::toString(socket.takeError())));
    QuestionDesk desk(std::move(*folder));
    desk.m_clerk = std::jthread([listener = std::make_shared<llvm::ListeningSocket>(std::move(*socket)),
                                 ask = std::move(ask)](const std::stop_token& stop) {
        const std::stop_callback end(stop, [&] { listener->shutdown(); });
        while (const auto stream = llvm::expectedToOptional(listener->accept())) {
            const std::optional<std::string> text = receive(**stream, std::chrono::seconds(5));
            if (!text || text->empty())
                continue;
            if (const auto answer = ask({static_cast<Question::Kind>(text->front()), text->substr(1)}, stop);
                answer && !stop.stop_requested())
                send(**stream, *answer);
        }
    });
    return desk;
}

std::map<std::string, std::string> QuestionDesk::environmentForSsh() const {
    std::map<std::string, std::string> variables{
        {"SSH_ASKPASS", commandLineProgram()}, {"SSH_ASKPASS_REQUIRE", "force"}, {socketVariable, socketIn(m_folder)}};
    // Before 8.4, OpenSSH uses the program only if there is a display.
    if (environmentVariable("DISPLAY").empty())
        variables["DISPLAY"] = "none";
    return variables;
}

bool isAskedBySsh(const Strings& arguments) {
    return arguments.size() == 1 && arguments.front().find_first_of(" :") != std::string::npos &&
           !environmentVariable(socketVariable).empty();
}

std::optional<std::string> passOnQuestion(const std::string& prompt) {
    const auto stream =
        llvm::expectedToOptional(llvm::raw_socket_stream::createConnectedUnix(environmentVariable(socketVariable)));
    if (!stream)
        return std::nullopt;
    const std::string hint = environmentVariable("SSH_ASKPASS_PROMPT");
    const Question::Kind kind = hint == "none" ? Question::Kind::Notice
                                : hint == "confirm" || llvm::StringRef(prompt).contains("(yes/no")
                                    ? Question::Kind::YesOrNo
                                    : Question::Kind::Secret;
    send(**stream, static_cast<char>(kind) + prompt);
    return receive(**stream, std::chrono::milliseconds(-1));
}

} // namespace fatline::remote
