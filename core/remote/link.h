#pragma once

#include "core/remote/protocol.h"
#include "core/remote/ssh.h"

#include <condition_variable>
#include <deque>

namespace fatline::remote {

enum class LinkState {
    Connected,
    Reconnecting,
    Down, ///< until someone asks for another try
};

struct LinkOptions {
    SshOptions ssh;
    /// Called on the link's own thread, after the first connection.
    std::function<void(LinkState, const Diagnostic& why)> onState;
    /// With it, the link closes once it has been without a connection for that long, or cannot try again.
    std::optional<std::chrono::seconds> patience;
    std::chrono::seconds longestSilence{20};
};

struct Call {
    std::string operation;
    std::string arguments;
    Persistence persistence = Persistence::Repeated;
    /// One that can be stopped waits for a connection. Any other fails without one.
    std::optional<std::stop_token> stop;
    ByteQueue* input = nullptr;
    /// By parameter. Each says whether it could read the event.
    std::map<uint64_t, std::function<bool(std::string_view)>> listeners;
};

/// The near end. It connects again when the connection is lost, and may be called from many threads.
class Link {
public:
    static Result<std::shared_ptr<Link>> open(Address address, LinkOptions options, const std::stop_token& stop);
    ~Link() { close(); }

    const Address& address() const { return m_address; }

    /// Waits for the reply. The listeners are called on this thread.
    Result<std::string> call(const Call& call);
    /// At once, and also after it has given up.
    void reconnect();
    /// What is waiting fails. What lasts and has not been stopped goes on at the far end.
    void close();

    Diagnostic badReply() const;

private:
    struct Pending;
    using Clock = std::chrono::steady_clock;

    Link(Address address, LinkOptions options) : m_address(std::move(address)), m_options(std::move(options)) {}

    void keepConnected(const std::stop_token& stop);
    SshOutcome connectOnce(const std::stop_token& stop);
    void forwardInput(Pending& pending, const std::stop_token& ended);
    Result<std::string> follow(Pending& pending, std::unique_lock<std::mutex>& lock);

    // These need the mutex.
    void send(const Frame& frame);
    void start(Pending& pending);
    void requestStop(Pending& pending);
    bool deliver(Frame frame);
    void failCalls();

    const Address m_address;
    const LinkOptions m_options;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    FrameWriter m_writer;
    std::shared_ptr<ByteQueue> m_toFarEnd; ///< null without a connection
    std::map<uint64_t, Pending*> m_calls;
    std::vector<uint64_t> m_abandoned; ///< lasting calls whose stop may not have arrived
    Clock::time_point m_lastHeard;
    Diagnostic m_why;
    bool m_wasConnected = false, m_isClosed = false, m_wantsRetry = false;
    std::jthread m_keeper;
};

} // namespace fatline::remote
