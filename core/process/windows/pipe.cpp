#include "core/process/windows/pipe.h"

#include <atomic>

namespace fatline::native {

Pipe::~Pipe() {
    DWORD size = 0;
    if (m_isReading && CancelIo(m_readEnd.get()))
        GetOverlappedResult(m_readEnd.get(), &m_request, &size, TRUE);
}

Handle Pipe::open() {
    static std::atomic<unsigned> count = 0;
    const std::wstring name =
        LR"(\\.\pipe\fatline-)" + std::to_wstring(GetCurrentProcessId()) + L'-' + std::to_wstring(++count);
    m_readEnd =
        own(CreateNamedPipeW(name.c_str(), PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                             PIPE_REJECT_REMOTE_CLIENTS, 1, 0, bufferSize, 0, nullptr));
    if (!m_readEnd || !m_event)
        return nullptr;
    Handle writeEnd =
        own(CreateFileW(name.c_str(), GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    if (writeEnd)
        askForMore();
    return writeEnd;
}

std::string Pipe::take() {
    if (!m_isReading || WaitForSingleObject(readiness(), 0) != WAIT_OBJECT_0)
        return {};
    DWORD size = 0;
    m_isReading = false;
    if (!GetOverlappedResult(m_readEnd.get(), &m_request, &size, FALSE))
        return {};
    std::string text(m_buffer.data(), size);
    askForMore();
    return text;
}

void Pipe::askForMore() {
    m_request = {.hEvent = m_event.get()};
    m_isReading = ReadFile(m_readEnd.get(), m_buffer.data(), bufferSize, nullptr, &m_request) ||
                  GetLastError() == ERROR_IO_PENDING;
}

} // namespace fatline::native
