#include "app/gui/shell/own_editor.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"

#include <QDesktopServices>
#include <QInputDialog>
#include <QProcess>
#include <QUrl>

namespace fatline::gui {

void OwnEditor::choose(QWidget* parent) {
    bool accepted = false;
    const QString command = QInputDialog::getText(
        parent, tr("My Editor"),
        tr("A command, with %f for the file and %l for the line, such as: code -g %f:%l\nLeave it empty to let the system choose."),
        QLineEdit::Normal, preferences::get(preferences::editor), &accepted);
    if (accepted)
        preferences::set(preferences::editor, command.trimmed());
}

void OwnEditor::open(QWidget* parent, const QString& path, int line) {
    const QString command = preferences::get(preferences::editor);
    QStringList words =
        splitWords(command.contains("%f") || command.isEmpty() ? command : command + " %f").value_or(QStringList());
    // The line first, so that nothing in the file's name is taken for a placeholder.
    words.replaceInStrings("%l", QString::number(line));
    words.replaceInStrings("%f", path);
    QProcess editor;
    editor.setProgram(words.value(0));
    editor.setArguments(words.mid(1));
#ifdef Q_OS_UNIX
    // Fatline blocks the signals that end a program, and the editor would inherit that.
    editor.setUnixProcessParameters(QProcess::UnixProcessFlag::ResetSignalHandlers);
#endif
    if (command.isEmpty() ? !QDesktopServices::openUrl(QUrl::fromLocalFile(path)) : !editor.startDetached())
        showError(parent, tr("Your editor could not be started. Name it in Tools › Choose My Editor."));
}

} // namespace fatline::gui
