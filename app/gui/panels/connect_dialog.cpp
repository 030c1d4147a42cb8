#include "app/gui/panels/connect_dialog.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/problems_model.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/lines_edit.h"
#include "app/gui/widgets/parts.h"
#include "core/remote/address.h"

#include <QDialogButtonBox>

namespace fatline::gui {

ConnectDialog::ConnectDialog(QWidget* parent)
    : QDialog(parent), m_address(named(new QComboBox, "farAddress", tr("Computer"))),
      m_setUp(named(new LinesEdit("module load rocm"), "setUpLines", tr("Set-up lines"))),
      m_refusal(named(makeParagraph({}, Tone::Error), "addressRefusal", {})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Open on Another Computer"));
    m_address->setEditable(true);
    m_address->lineEdit()->setPlaceholderText("me@cluster");
    for (const QString& recent : preferences::get(preferences::recentProjects))
        if (const Result<remote::Address> known = remote::parseAddress(recent.toStdString());
            known && m_address->findText(toQt(known->computer())) < 0)
            m_address->addItem(toQt(known->computer()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(tr("Connect"), QDialogButtonBox::AcceptRole);
    go->setProperty("primary", true);
    auto* form = new QFormLayout(this);
    form->addRow(makeParagraph(tr("Fatline connects with your own ssh, so a name from its configuration will do. "
                                  "Without a path, you then browse for the project."),
                               Tone::Muted));
    form->addRow(m_address->accessibleName(), m_address);
    form->addRow(m_setUp->accessibleName(), m_setUp);
    form->addRow(m_refusal);
    form->addRow(buttons);
    go->setDefault(true);
    resize(540, sizeHint().height());
    connect(m_address, &QComboBox::editTextChanged, this, &ConnectDialog::followAddress);
    connect(m_setUp, &LinesEdit::edited, this, [this] { m_setUpIsEdited = true; });
    connect(buttons, &QDialogButtonBox::accepted, this, &ConnectDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ConnectDialog::reject);
    followAddress();
}

QString ConnectDialog::address() const {
    const QString typed = m_address->currentText().trimmed();
    return remote::isAddress(typed.toStdString()) ? typed : "ssh://" + typed;
}

void ConnectDialog::followAddress() {
    m_refusal->clear();
    if (const Result<remote::Address> parsed = remote::parseAddress(address().toStdString());
        parsed && !m_setUpIsEdited)
        m_setUp->setLines(toQtList(remote::setUpLinesOf(*parsed)));
}

void ConnectDialog::accept() {
    const Result<remote::Address> parsed = remote::parseAddress(address().toStdString());
    if (const Status kept = parsed ? remote::saveSetUpLines(*parsed, toStrings(m_setUp->lines())) : parsed.error();
        !kept)
        return m_refusal->setText(fullText(kept.error()));
    QDialog::accept();
    emit chosen(address());
}

} // namespace fatline::gui
