#include "core/process/local_desk.h"

#include "core/process/windows/win32.h"

#include <array>

namespace fatline {
namespace {

/// Other users may open such a pipe only for reading, so they can put no question.
std::wstring deskPipe(const std::string& folder) {
    return LR"(\\.\pipe\)" + native::toWide(folder.substr(folder.find_last_of("/\\") + 1));
}

class DeskServer {
public:
    explicit DeskServer(native::Handle pipe) : m_pipe(std::move(pipe)) {}

    void serve(const DeskClerk& clerk, const std::stop_token& stop) {
        const std::stop_callback end(stop, [this] { SetEvent(m_stopped.get()); });
        for (; !stop.stop_requested(); DisconnectNamedPipe(m_pipe.get())) {
            if (!finish(ConnectNamedPipe(m_pipe.get(), freshRequest()), INFINITE))
                continue;
            const std::optional<std::string> question = receive();
            const std::optional<std::string> answer = question ? clerk(*question, stop) : std::nullopt;
            if (!answer || stop.stop_requested())
                continue;
            const std::string message = *answer + '\0';
            finish(WriteFile(m_pipe.get(), message.data(), static_cast<DWORD>(message.size()), nullptr, freshRequest()),
                   patience);
            // Disconnecting drops what is unread, so the other side hangs up first.
            receive();
        }
    }

private:
    static constexpr DWORD patience = 5000;

    OVERLAPPED* freshRequest() {
        m_request = {.hEvent = m_done.get()};
        return &m_request;
    }

    /// The number of bytes that the request moved.
    std::optional<DWORD> finish(BOOL isDone, DWORD wait) {
        if (!isDone && GetLastError() != ERROR_IO_PENDING)
            return GetLastError() == ERROR_PIPE_CONNECTED ? std::optional<DWORD>(0) : std::nullopt;
        const std::array events{m_done.get(), m_stopped.get()};
        if (WaitForMultipleObjects(2, events.data(), FALSE, wait) != WAIT_OBJECT_0)
            CancelIo(m_pipe.get());
        DWORD size = 0;
        return GetOverlappedResult(m_pipe.get(), &m_request, &size, TRUE) ? std::optional(size) : std::nullopt;
    }

    std::optional<std::string> receive() {
        std::string text(longestDeskMessage, '\0');
        const auto size =
            finish(ReadFile(m_pipe.get(), text.data(), longestDeskMessage, nullptr, freshRequest()), patience);
        return size ? std::optional(text.substr(0, *size)) : std::nullopt;
    }

    native::Handle m_pipe;
    native::Handle m_done = native::own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    native::Handle m_stopped = native::own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    OVERLAPPED m_request{};
};

} // namespace

std::error_code openDesk(const std::string& folder, DeskClerk clerk, std::jthread& thread) {
    native::Handle pipe = native::own(CreateNamedPipeW(
        deskPipe(folder).c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_MESSAGE | PIPE_READMODE_MESSAGE | PIPE_REJECT_REMOTE_CLIENTS, 1, longestDeskMessage,
        longestDeskMessage, 0, nullptr));
    if (!pipe)
        return native::lastError();
    thread = std::jthread([server = DeskServer(std::move(pipe)), clerk = std::move(clerk)](
                              const std::stop_token& stop) mutable { server.serve(clerk, stop); });
    return {};
}

std::optional<std::string> askAtDesk(const std::string& folder, const std::string& question) {
    std::string request = question;
    std::string answer(longestDeskMessage, '\0');
    DWORD size = 0;
    if (!CallNamedPipeW(deskPipe(folder).c_str(), request.data(), static_cast<DWORD>(request.size()), answer.data(),
                        longestDeskMessage, &size, NMPWAIT_WAIT_FOREVER) ||
        size == 0)
        return std::nullopt;
    return answer.substr(0, size - 1);
}

} // namespace fatline
