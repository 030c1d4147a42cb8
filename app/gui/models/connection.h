#pragma once

#include "app/gui/models/background.h"
#include "core/session/computer.h"

#include <QObject>

namespace fatline::gui {

/// The computer that the window works on, and the way to another.
class Connection : public QObject {
    Q_OBJECT

public:
    /// None declines.
    using Reply = std::function<void(const std::optional<QString>&)>;

    const session::Computer& computer() const { return m_computer; }
    /// Empty for this computer.
    QString host() const;
    /// Empty unless a connection is being made.
    const QString& wantedHost() const { return m_wantedHost; }
    remote::LinkState state() const { return m_standing->state; }
    const Diagnostic& why() const { return m_standing->why; }

    /// Once it has succeeded, `mayMove` is asked whether the window is to work there, and then `onMoved` is called.
    void connectTo(const remote::Address& address, const std::function<bool()>& mayMove,
                   const std::function<void()>& onMoved);
    void cancel();
    void returnHere();

signals:
    void aboutToMove();
    void moved();
    void stateChanged();
    void failed(const fatline::Diagnostic& why);
    void asked(const QString& host, const fatline::remote::Question& question,
               const fatline::gui::Connection::Reply& reply);
    void copyOffered(const fatline::Diagnostic& lack, const fatline::gui::Connection::Reply& reply);

private:
    /// Each link has its own, also before the window works through it.
    struct Standing {
        remote::LinkState state = remote::LinkState::Connected;
        Diagnostic why;
    };

    remote::LinkOptions optionsFor(const QString& host, const std::shared_ptr<Standing>& standing,
                                   const Background::Link& link);
    void moveTo(session::Computer computer, std::shared_ptr<Standing> standing, std::unique_ptr<Background> keeper);

    session::Computer m_computer;
    std::shared_ptr<Standing> m_standing = std::make_shared<Standing>();
    QString m_wantedHost;
    /// The work of each lasts as long as its link is wanted.
    std::unique_ptr<Background> m_keeper, m_attempt;
};

} // namespace fatline::gui
