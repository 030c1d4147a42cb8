#include "app/gui/models/background.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace fatline::gui {
namespace {

// Not the global pool: this work mostly waits for child processes, and must not queue behind a build.
QThreadPool& pool() {
    static QThreadPool* const threads = [] {
        auto* created = new QThreadPool;
        created->setMaxThreadCount(64);
        return created;
    }();
    return *threads;
}

} // namespace

void Background::Link::post(std::function<void()> action) const {
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [state = m_state, action = std::move(action)] {
            if (state->wanted)
                action();
        },
        Qt::QueuedConnection);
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
    pool().waitForDone();
    // Results that nobody wants any more are freed now, which can itself be background work.
    QCoreApplication::removePostedEvents(QCoreApplication::instance(), QEvent::MetaCall);
    pool().waitForDone();
}

void Background::detach(std::function<void()> work) {
    pool().start(std::move(work));
}

} // namespace fatline::gui
