#include "app/gui/widgets/dialogs.h"

#include <QFileDialog>
#include <QPushButton>
#include <QSaveFile>

namespace fatline::gui {

namespace {

QMessageBox* makeBox(QWidget* parent, QMessageBox::Icon kind, const QString& text,
                     QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(kind, "Fatline", text, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

void showMessage(QWidget* parent, const QString& message) {
    makeBox(parent, QMessageBox::Information, message, QMessageBox::Ok)->open();
}

void showError(QWidget* parent, const QString& message) {
    makeBox(parent, QMessageBox::Warning, message, QMessageBox::Ok)->open();
}

QMessageBox* makeQuestion(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons) {
    return makeBox(parent, QMessageBox::Question, text, buttons);
}

void askBefore(QWidget* parent, const QString& question, const QString& action, std::function<void()> onAgreed) {
    QMessageBox* box = makeQuestion(parent, question, QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Cancel);
    QPushButton* agree = box->addButton(action, QMessageBox::AcceptRole);
    QObject::connect(box, &QDialog::finished, parent, [box, agree, onAgreed = std::move(onAgreed)] {
        if (box->clickedButton() == agree)
            onAgreed();
    });
    box->open();
}

void exportFile(QWidget* parent, const QString& suggestedName, const QString& filter,
                const std::function<QByteArray()>& content) {
    const QString path = QFileDialog::getSaveFileName(parent, {}, suggestedName, filter);
    if (path.isEmpty())
        return;
    if (QSaveFile file(path); !file.open(QIODevice::WriteOnly) || file.write(content()) < 0 || !file.commit())
        showError(parent, path + ": " + file.errorString());
}

} // namespace fatline::gui
