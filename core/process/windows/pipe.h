#pragma once

#include "core/process/windows/win32.h"

#include <vector>

namespace fatline::native {

/// Carries a child's output. It is a named pipe, since an anonymous one cannot be waited for together with a process.
class Pipe {
public:
    Pipe() = default;
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    /// Gives the end to write to, or null.
    Handle open();

    bool isOpen() const { return m_isReading; }
    HANDLE readiness() const { return m_event.get(); }

    /// What has arrived; empty if nothing has.
    std::string take();

private:
    static constexpr DWORD bufferSize = 65536;

    void askForMore();

    Handle m_readEnd;
    Handle m_event = own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    OVERLAPPED m_request{};
    std::vector<char> m_buffer = std::vector<char>(bufferSize);
    bool m_isReading = false;
};

} // namespace fatline::native
