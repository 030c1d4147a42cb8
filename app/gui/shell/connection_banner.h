#pragma once

#include "app/gui/models/connection.h"
#include "app/gui/widgets/banner.h"

#include <QPointer>

namespace fatline::gui {

/// Says when a connection is being made or has been lost, and puts ssh's questions to the person.
class ConnectionBanner : public Banner {
    Q_OBJECT

public:
    explicit ConnectionBanner(Connection& connection);

private:
    void follow();
    void ask(const QString& host, const remote::Question& question, const Connection::Reply& reply);
    void askYesOrNo(const QString& text, const QString& agreement, const Connection::Reply& reply);

    Connection& m_connection;
    QPushButton *m_cancel, *m_retry;
    QPointer<QDialog> m_question;
};

} // namespace fatline::gui
