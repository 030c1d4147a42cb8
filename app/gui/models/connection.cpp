#include "app/gui/models/connection.h"

#include "app/gui/models/qt_text.h"
#include "core/support/byte_queue.h"

namespace fatline::gui {
namespace {

/// Has `show` called on the UI thread, and waits for the reply.
std::optional<std::string> replyTo(const Background::Link& link, const std::stop_token& stop,
                                   const std::function<void(const Connection::Reply&)>& show) {
    const auto replies = std::make_shared<ByteQueue>();
    link.post([=] {
        show([replies](const std::optional<QString>& reply) {
            if (reply)
                replies->push("=" + reply->toStdString());
            replies->close();
        });
    });
    const std::string reply = replies->take(stop);
    return reply.empty() ? std::nullopt : std::optional(reply.substr(1));
}

} // namespace

QString Connection::host() const {
    return m_computer.link() ? toQt(m_computer.link()->address().host) : QString();
}

remote::LinkOptions Connection::optionsFor(const QString& host, const std::shared_ptr<Standing>& standing,
                                           const Background::Link& link) {
    const auto ask = [=, this](const remote::Question& question, const std::stop_token& stop) {
        return replyTo(link, stop, [=, this](const Reply& reply) { emit asked(host, question, reply); });
    };
    const auto mayInstall = [=, this](const Diagnostic& lack, const std::stop_token& stop) {
        return replyTo(link, stop, [=, this](const Reply& reply) { emit copyOffered(lack, reply); }).has_value();
    };
    const auto onState = [=, this](remote::LinkState state, const Diagnostic& why) {
        link.post([=, this] {
            *standing = {state, why};
            emit stateChanged();
        });
    };
    return {{ask, mayInstall}, onState};
}

void Connection::connectTo(const remote::Address& address, const std::function<bool()>& mayMove,
                           const std::function<void()>& onMoved) {
    m_attempt = std::make_unique<Background>();
    m_wantedHost = toQt(address.host);
    emit stateChanged();
    const auto standing = std::make_shared<Standing>();
    const auto arrive = [=, this](const Result<session::Computer>& computer) {
        std::unique_ptr<Background> keeper = std::move(m_attempt);
        cancel();
        if (!computer) {
            emit failed(computer.error());
        } else if (mayMove()) {
            moveTo(*computer, standing, std::move(keeper));
            onMoved();
        }
    };
    m_attempt->run([=, this, host = m_wantedHost](const Background::Link& link) {
        const Result<session::Computer> computer =
            session::Computer::connect(address, optionsFor(host, standing, link), link.stop());
        link.post([=] { arrive(computer); });
        ByteQueue().take(link.stop());
        if (computer)
            computer->link()->close();
    });
}

void Connection::cancel() {
    m_attempt.reset();
    m_wantedHost.clear();
    emit stateChanged();
}

void Connection::returnHere() {
    moveTo({}, std::make_shared<Standing>(), nullptr);
}

void Connection::moveTo(session::Computer computer, std::shared_ptr<Standing> standing,
                        std::unique_ptr<Background> keeper) {
    emit aboutToMove();
    m_computer = std::move(computer);
    m_keeper = std::move(keeper);
    m_standing = std::move(standing);
    emit moved();
    emit stateChanged();
}

} // namespace fatline::gui
