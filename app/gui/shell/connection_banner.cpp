#include "app/gui/shell/connection_banner.h"

#include "app/gui/models/problems_model.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"

#include <QDialogButtonBox>

namespace fatline::gui {

ConnectionBanner::ConnectionBanner(Connection& connection)
    : Banner("connectionBanner", Kind::Warning), m_connection(connection),
      m_cancel(addButton(tr("Cancel"), "cancelConnecting", [this] { m_connection.cancel(); })),
      m_retry(addButton(tr("Connect Now"), "reconnect", [this] { m_connection.computer().link()->reconnect(); })) {
    connect(&connection, &Connection::stateChanged, this, &ConnectionBanner::follow);
    connect(&connection, &Connection::failed, this,
            [this](const Diagnostic& why) { showError(window(), fullText(why)); });
    connect(&connection, &Connection::asked, this, &ConnectionBanner::ask);
    connect(&connection, &Connection::copyOffered, this,
            [this](const Diagnostic& lack, const Connection::Reply& reply) {
                askYesOrNo(fullText(lack), tr("Copy It There"), reply);
            });
}

void ConnectionBanner::follow() {
    // The ssh that asked it has ended.
    if (m_question)
        m_question->reject();
    const bool isConnecting = !m_connection.wantedHost().isEmpty();
    const remote::LinkState state = m_connection.state();
    m_cancel->setVisible(isConnecting);
    m_retry->setVisible(!isConnecting);
    if (isConnecting)
        return say(tr("Connecting to %1…").arg(m_connection.wantedHost()));
    if (state == remote::LinkState::Connected)
        return say({});
    say((state == remote::LinkState::Down ? tr("There is no connection to %1") : tr("Connecting to %1 again…"))
            .arg(m_connection.host()),
        tr("A build goes on there, and what you type is kept here."), fullText(m_connection.why()).split('\n'));
}

void ConnectionBanner::askYesOrNo(const QString& text, const QString& agreement, const Connection::Reply& reply) {
    QMessageBox* box = makeQuestion(window(), text, QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Cancel);
    const QPushButton* agree = box->addButton(agreement, QMessageBox::AcceptRole);
    connect(box, &QDialog::finished, this,
            [=] { reply(box->clickedButton() == agree ? std::optional<QString>("yes") : std::nullopt); });
    m_question = box;
    box->open();
}

void ConnectionBanner::ask(const QString& host, const remote::Question& question, const Connection::Reply& reply) {
    const QString text =
        tr("ssh asks, on the way to %1:").arg(host) + "\n\n" + toQt(question.text).trimmed().left(2000);
    if (question.kind == remote::Question::Kind::Notice) {
        say(tr("Connecting to %1…").arg(host), toQt(question.text).left(300));
        return reply(std::nullopt);
    }
    if (question.kind == remote::Question::Kind::YesOrNo)
        return askYesOrNo(text, tr("Yes"), reply);
    auto* dialog = named(new QDialog(window()), "sshQuestion", host);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(host);
    auto* answer = named(new QLineEdit, "sshAnswer", tr("Answer"));
    answer->setEchoMode(QLineEdit::Password);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{makeParagraph(text), answer, buttons})
        column->addWidget(part);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::finished, this,
            [=](int result) { reply(result ? std::optional(answer->text()) : std::nullopt); });
    dialog->setMinimumWidth(440);
    m_question = dialog;
    dialog->open();
}

} // namespace fatline::gui
