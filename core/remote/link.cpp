#include "core/remote/link.h"

#include "core/support/byte_queue.h"
#include "core/support/message.h"

#include <random>

namespace fatline::remote {

using namespace std::chrono_literals;
using Kind = Frame::Kind;

struct Link::Pending {
    const Call& call;
    /// It also names a lasting call's journal, among those of all this user's windows.
    const uint64_t id = (uint64_t{std::random_device()()} << 32) | std::random_device()();
    std::deque<Frame> arrived;
    size_t waitingBytes = 0;
    uint64_t events = 0;
    bool wasSent = false, hasEnded = false;
    std::optional<Clock::time_point> stopDeadline;
    std::optional<Diagnostic> failure;
};

Result<std::shared_ptr<Link>> Link::open(Address address, LinkOptions options, const std::stop_token& stop) {
    const std::shared_ptr<Link> link(new Link(std::move(address), std::move(options)));
    link->m_keeper = std::jthread(std::bind_front(&Link::keepConnected, link.get()));
    std::unique_lock lock(link->m_mutex);
    link->m_changed.wait(lock, stop, [&] { return link->m_wasConnected || link->m_isClosed; });
    if (link->m_wasConnected)
        return link;
    return link->m_isClosed ? link->m_why : makeError("stopped", msg("stopped"));
}

Diagnostic Link::badReply() const {
    return makeError("bad-reply", msg("%1 sent something that is not a reply of Fatline's", m_address.host));
}

void Link::keepConnected(const std::stop_token& stop) {
    const auto report = [&](LinkState state, const Diagnostic& why) {
        if (m_options.onState)
            m_options.onState(state, why);
    };
    for (Clock::duration pause = 0s;; pause = std::clamp<Clock::duration>(2 * pause, 1s, 15s)) {
        const Clock::time_point started = Clock::now();
        const SshOutcome outcome = connectOnce(stop);
        std::unique_lock lock(m_mutex);
        if (std::exchange(m_toFarEnd, nullptr) && Clock::now() - started > 1s)
            pause = 0s;
        m_why = outcome.why;
        m_isClosed = m_isClosed || !m_wasConnected ||
                     (m_options.patience && (!outcome.mayRetry || Clock::now() - m_lastHeard > *m_options.patience));
        m_wantsRetry = false;
        failCalls();
        if (m_isClosed)
            return;
        lock.unlock();
        report(outcome.mayRetry ? LinkState::Reconnecting : LinkState::Down, outcome.why);
        lock.lock();
        if (outcome.mayRetry)
            m_changed.wait_for(lock, stop, pause, [this] { return m_wantsRetry; });
        else
            m_changed.wait(lock, stop, [this] { return m_wantsRetry; });
        if (m_isClosed)
            return;
        lock.unlock();
        if (!outcome.mayRetry)
            report(LinkState::Reconnecting, outcome.why);
    }
}

SshOutcome Link::connectOnce(const std::stop_token& stop) {
    std::stop_source end;
    const std::stop_callback passOn(stop, [&] { end.request_stop(); });
    // A laptop that changes its network leaves the connection open and silent.
    const std::jthread watchdog([&](const std::stop_token& ended) {
        while (pauseFor(std::min(pingInterval, m_options.longestSilence / 3), ended)) {
            const std::scoped_lock lock(m_mutex);
            if (m_toFarEnd && Clock::now() - m_lastHeard > m_options.longestSilence)
                end.request_stop();
            send({Kind::Ping});
        }
    });
    const auto onServing = [this](const std::shared_ptr<ByteQueue>& toFarEnd) {
        std::unique_lock lock(m_mutex);
        m_toFarEnd = toFarEnd;
        m_writer = {};
        m_lastHeard = Clock::now();
        for (const uint64_t id : std::exchange(m_abandoned, {}))
            send({Kind::Stop, id});
        for (Pending* pending : llvm::make_second_range(m_calls))
            start(*pending);
        const bool isAgain = std::exchange(m_wasConnected, true);
        m_changed.notify_all();
        lock.unlock();
        if (isAgain && m_options.onState)
            m_options.onState(LinkState::Connected, {});
    };
    FrameReader reader;
    bool isSane = true;
    const auto onBytes = [&](std::string_view bytes) {
        const bool isFramed = reader.read(bytes, [&](Frame frame) {
            const std::scoped_lock lock(m_mutex);
            isSane = isSane && deliver(std::move(frame));
        });
        isSane = isSane && isFramed;
        if (!isSane)
            end.request_stop();
        const std::scoped_lock lock(m_mutex);
        m_lastHeard = Clock::now();
    };
    const SshOutcome outcome = runSsh(m_address, m_options.ssh, {onServing, onBytes}, end.get_token());
    return isSane ? outcome : SshOutcome{badReply()};
}

void Link::send(const Frame& frame) {
    if (m_toFarEnd)
        m_toFarEnd->push(m_writer.toBytes(frame));
}

void Link::start(Pending& pending) {
    if (!m_toFarEnd || pending.failure || pending.hasEnded)
        return;
    const uint64_t resumesAfter = pending.call.persistence == Persistence::Lasting ? pending.events : 0;
    send({Kind::Call, pending.id, resumesAfter, pending.call.operation + '\0' + pending.call.arguments});
    pending.wasSent = true;
    m_changed.notify_all();
}

void Link::requestStop(Pending& pending) {
    pending.stopDeadline = Clock::now() + 10s;
    send({Kind::Stop, pending.id});
    if (pending.wasSent && pending.call.persistence == Persistence::Lasting)
        m_abandoned.push_back(pending.id);
    if (!m_toFarEnd)
        pending.failure = m_why;
    m_changed.notify_all();
}

bool Link::deliver(Frame frame) {
    const auto found = m_calls.find(frame.call);
    if (frame.kind < Kind::Event || found == m_calls.end() || found->second->hasEnded)
        return frame.kind >= Kind::Ping;
    Pending& pending = *found->second;
    pending.hasEnded = frame.kind != Kind::Event;
    pending.events += frame.kind == Kind::Event;
    // A far end that keeps to the window never comes near this.
    const bool fits = pending.waitingBytes <= 2 * largestBody;
    pending.waitingBytes += weightOf(frame);
    pending.arrived.push_back(std::move(frame));
    m_changed.notify_all();
    return fits;
}

void Link::failCalls() {
    for (Pending* pending : llvm::make_second_range(m_calls))
        if (!pending->hasEnded && (m_isClosed || !pending->call.stop || pending->stopDeadline ||
                                   (pending->wasSent && pending->call.persistence == Persistence::Once)))
            pending->failure = m_why;
    m_changed.notify_all();
}

void Link::forwardInput(Pending& pending, const std::stop_token& ended) {
    std::unique_lock lock(m_mutex);
    for (bool goesOn = m_changed.wait(lock, ended, [&] { return pending.wasSent; }); goesOn;) {
        lock.unlock();
        const std::string bytes = pending.call.input->take(ended);
        lock.lock();
        for (size_t at = 0; at < bytes.size(); at += eventWindow)
            send({Kind::Input, pending.id, 0, bytes.substr(at, eventWindow)});
        goesOn = !bytes.empty();
    }
    if (!ended.stop_requested())
        send({Kind::Input, pending.id});
}

Result<std::string> Link::follow(Pending& pending, std::unique_lock<std::mutex>& lock) {
    for (size_t taken = 0;;) {
        m_changed.wait_for(lock, 1s, [&] { return !pending.arrived.empty() || pending.failure; });
        if (pending.stopDeadline && Clock::now() > *pending.stopDeadline)
            return makeError("stopped", msg("stopped"));
        if (pending.arrived.empty() && pending.failure)
            return *pending.failure;
        if (pending.arrived.empty())
            continue;
        Frame frame = std::move(pending.arrived.front());
        pending.arrived.pop_front();
        pending.waitingBytes -= weightOf(frame);
        if (frame.kind == Kind::Reply)
            return std::move(frame.body);
        if (frame.kind == Kind::Refusal)
            return makeError("far-end-failed", m_address.host + ": " + validUtf8(frame.body.substr(0, 1000)));
        const auto listener = pending.call.listeners.find(frame.number);
        lock.unlock();
        const bool wasRead = listener != pending.call.listeners.end() && listener->second(frame.body);
        lock.lock();
        if (!wasRead) {
            requestStop(pending);
            return badReply();
        }
        taken += weightOf(frame);
        if (taken >= eventWindow / 4)
            send({Kind::Taken, pending.id, std::exchange(taken, 0)});
    }
}

Result<std::string> Link::call(const Call& call) {
    Pending pending{call};
    std::jthread forwarder;
    std::optional<std::stop_callback<std::function<void()>>> onStop;
    std::unique_lock lock(m_mutex);
    if (m_isClosed || (!m_toFarEnd && !call.stop))
        return m_why;
    m_calls.emplace(pending.id, &pending);
    start(pending);
    lock.unlock();
    if (call.input)
        forwarder = std::jthread([&](const std::stop_token& ended) { forwardInput(pending, ended); });
    if (call.stop)
        onStop.emplace(*call.stop, [&] {
            const std::scoped_lock held(m_mutex);
            requestStop(pending);
        });
    lock.lock();
    Result<std::string> reply = follow(pending, lock);
    m_calls.erase(pending.id);
    if (pending.hasEnded && call.persistence == Persistence::Lasting) {
        std::erase(m_abandoned, pending.id);
        send({Kind::Done, pending.id});
    }
    return reply;
}

void Link::reconnect() {
    const std::scoped_lock lock(m_mutex);
    m_wantsRetry = true;
    m_changed.notify_all();
}

void Link::close() {
    std::unique_lock lock(m_mutex);
    m_isClosed = true;
    m_why = makeError("connection-lost", msg("the connection to %1 was closed", m_address.host));
    failCalls();
    if (m_toFarEnd)
        m_toFarEnd->close();
    // The last frames, which may stop a build, get a moment to leave.
    m_changed.wait_for(lock, 1s, [this] { return !m_toFarEnd; });
    lock.unlock();
    m_keeper.request_stop();
}

} // namespace fatline::remote
