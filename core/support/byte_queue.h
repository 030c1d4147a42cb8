#pragma once

#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <string>
#include <utility>

namespace fatline {

/// A stream of bytes from any thread to one other.
class ByteQueue {
public:
    /// Once it is closed, they are dropped.
    void push(std::string_view bytes) {
        const std::scoped_lock lock(m_mutex);
        if (!m_isClosed)
            m_bytes += bytes;
        m_changed.notify_all();
    }

    /// What was pushed before can still be taken.
    void close() {
        const std::scoped_lock lock(m_mutex);
        m_isClosed = true;
        m_changed.notify_all();
    }

    /// Waits, and gives all that there is. Empty at the end of the stream, and if stopped.
    std::string take(const std::stop_token& stop = {}) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, stop, [this] { return m_isClosed || !m_bytes.empty(); });
        return stop.stop_requested() ? std::string() : std::exchange(m_bytes, {});
    }

private:
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::string m_bytes;
    bool m_isClosed = false;
};

/// False if it was stopped before the time was up.
inline bool pauseFor(std::chrono::milliseconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
}

} // namespace fatline
