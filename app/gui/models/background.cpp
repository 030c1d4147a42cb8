#include "app/gui/models/background.h"

#include <QCoreApplication>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace fatline::gui {
namespace {

/// All that passes between threads passes under this one standard mutex, since ThreadSanitizer cannot see Qt's own
/// locks. The work mostly waits for child processes, so each piece has a thread to itself.
struct Exchange {
    std::mutex mutex;
    std::condition_variable workEnded;
    size_t working = 0;
    std::deque<std::function<void()>> posted;
};

Exchange& exchange() {
    static auto* const neverDestroyed = new Exchange;
    return *neverDestroyed;
}

/// Empty if there is none.
std::function<void()> takePosted() {
    const std::scoped_lock lock(exchange().mutex);
    if (exchange().posted.empty())
        return {};
    std::function<void()> action = std::move(exchange().posted.front());
    exchange().posted.pop_front();
    return action;
}

void runPosted() {
    if (const std::function<void()> action = takePosted())
        action();
}

void waitUntilIdle() {
    std::unique_lock lock(exchange().mutex);
    exchange().workEnded.wait(lock, [] { return exchange().working == 0; });
}

} // namespace

void Background::Link::post(std::function<void()> action) const {
    const std::scoped_lock lock(exchange().mutex);
    exchange().posted.emplace_back([state = m_state, action = std::move(action)] {
        if (state->wanted)
            action();
    });
    QMetaObject::invokeMethod(QCoreApplication::instance(), [] { runPosted(); }, Qt::QueuedConnection);
}

void Background::run(std::function<void(const Link&)> work) {
    drop();
    m_link.m_state = std::make_shared<Link::State>();
    detach([link = m_link, work = std::move(work)] {
        work(link);
        link.post([state = link.m_state] { state->wanted = false; });
    });
}

void Background::requestStop() const {
    if (m_link.m_state)
        m_link.m_state->stop.request_stop();
}

void Background::drop() {
    requestStop();
    if (m_link.m_state)
        m_link.m_state->wanted = false;
}

void Background::waitForAll() {
    waitUntilIdle();
    // Results that nobody wants any more are freed now, which can itself be background work.
    while (takePosted()) {
    }
    waitUntilIdle();
}

void Background::detach(std::function<void()> work) {
    const std::scoped_lock lock(exchange().mutex);
    ++exchange().working;
    std::thread([work = std::move(work)]() mutable {
        std::exchange(work, nullptr)();
        const std::scoped_lock lock(exchange().mutex);
        --exchange().working;
        exchange().workEnded.notify_all();
    }).detach();
}

} // namespace fatline::gui
