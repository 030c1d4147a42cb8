#include "app/gui/shell/own_programs.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"
#include "core/process/environment.h"

#include <QDesktopServices>
#include <QProcess>
#include <QStandardPaths>
#include <QUrl>

namespace fatline::gui {
namespace {

bool start(const QStringList& words) {
    QProcess process;
    process.setProgram(words.value(0));
    process.setArguments(words.mid(1));
#ifdef Q_OS_UNIX
    // Fatline blocks the signals that end a program, and the other would inherit that.
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::ResetSignalHandlers);
#endif
    return process.startDetached();
}

/// Each of these takes the command as separate words.
QStringList terminalCommand() {
    if (const QString chosen = preferences::get(preferences::terminal); !chosen.isEmpty())
        return splitWords(chosen).value_or(QStringList());
    for (const QString known :
         {"konsole -e", "gnome-terminal --", "xfce4-terminal -x", "x-terminal-emulator -e", "xterm -e", "conhost"})
        if (!QStandardPaths::findExecutable(known.section(' ', 0, 0)).isEmpty())
            return known.split(' ');
    return {};
}

} // namespace

void OwnPrograms::edit(QWidget* parent, const QString& path, int line) {
    const QString command = preferences::get(preferences::editor);
    QStringList words =
        splitWords(command.contains("%f") || command.isEmpty() ? command : command + " %f").value_or(QStringList());
    // The line first, so that nothing in the file's name is taken for a placeholder.
    words.replaceInStrings("%l", QString::number(line));
    words.replaceInStrings("%f", path);
    if (command.isEmpty() ? !QDesktopServices::openUrl(QUrl::fromLocalFile(path)) : !start(words))
        showError(parent, tr("Your editor could not be started. Name it in Edit › Preferences."));
}

void OwnPrograms::runInTerminal(QWidget* parent, const QStringList& arguments) {
    const QStringList terminal = terminalCommand();
    if (terminal.isEmpty() || !start(terminal + QStringList{toQt(commandLineProgram())} + arguments))
        showError(parent, tr("No terminal could be started. Name yours in Edit › Preferences."));
}

} // namespace fatline::gui
