#include "core/process/local_desk.h"

#include "core/support/path.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_socket_stream.h>

namespace fatline {
namespace {

std::string socketIn(const std::string& folder) {
    return joinPath(folder, "s");
}

std::optional<std::string> receive(llvm::raw_socket_stream& stream, std::chrono::milliseconds patience) {
    std::string text;
    for (char byte = 0; text.size() < longestDeskMessage && stream.read(&byte, 1, patience) == 1; text += byte)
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

std::error_code openDesk(const std::string& folder, DeskClerk clerk, std::jthread& thread) {
    if (const std::error_code error = llvm::sys::fs::setPermissions(folder, llvm::sys::fs::owner_all))
        return error;
    auto socket = llvm::ListeningSocket::createUnix(socketIn(folder));
    if (!socket)
        return llvm::errorToErrorCode(socket.takeError());
    thread = std::jthread([listener = std::make_shared<llvm::ListeningSocket>(std::move(*socket)),
                           clerk = std::move(clerk)](const std::stop_token& stop) {
        const std::stop_callback end(stop, [&] { listener->shutdown(); });
        while (const auto stream = llvm::expectedToOptional(listener->accept()))
            if (const std::optional<std::string> question = receive(**stream, std::chrono::seconds(5)))
                if (const auto answer = clerk(*question, stop); answer && !stop.stop_requested())
                    send(**stream, *answer);
    });
    return {};
}

std::optional<std::string> askAtDesk(const std::string& folder, const std::string& question) {
    const auto stream = llvm::expectedToOptional(llvm::raw_socket_stream::createConnectedUnix(socketIn(folder)));
    if (!stream)
        return std::nullopt;
    send(**stream, question);
    return receive(**stream, std::chrono::milliseconds(-1));
}

} // namespace fatline
