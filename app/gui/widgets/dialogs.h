#pragma once

#include <QMessageBox>
#include <functional>

namespace fatline::gui {

// None of these reads its text as markup.

void showMessage(QWidget* parent, const QString& message);
void showError(QWidget* parent, const QString& message);
/// Not shown yet. It deletes itself when it closes.
QMessageBox* makeQuestion(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons = {});
/// Offers `action` and Cancel, which is the default, and calls `onAgreed` if the person chooses the action.
void askBefore(QWidget* parent, const QString& question, const QString& action, std::function<void()> onAgreed);

/// Asks where on this computer, writes atomically, and reports a failure.
void exportFile(QWidget* parent, const QString& suggestedName, const QString& filter,
                const std::function<QByteArray()>& content);

} // namespace fatline::gui
