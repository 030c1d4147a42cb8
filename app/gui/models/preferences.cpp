#include "app/gui/models/preferences.h"

#include "app/gui/models/qt_text.h"
#include "core/process/environment.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QUrl>

namespace fatline::gui::preferences {
namespace {

QString runGroup(const QString& projectFolder) {
    return "run/" + QUrl::toPercentEncoding(projectFolder) + "/";
}

} // namespace

QString filePath() {
    return toQt(configurationFolder()) + "/window.ini";
}

QVariant read(const QString& name) {
    return QSettings(filePath(), QSettings::IniFormat).value(name);
}

void write(const QString& name, const QVariant& value) {
    QSettings(filePath(), QSettings::IniFormat).setValue(name, value);
}

void noteRecentProject(const QString& folder) {
    QStringList folders = get(recentProjects);
    folders.removeAll(folder);
    folders.prepend(folder);
    set(recentProjects, folders.mid(0, 10));
}

RunSettings RunSettings::of(const QString& projectFolder) {
    const QString group = runGroup(projectFolder);
    return {read(group + "arguments").toString(), read(group + "environment").toStringList(),
            read(group + "folder").toString()};
}

void RunSettings::keepFor(const QString& projectFolder) const {
    QSettings settings(filePath(), QSettings::IniFormat);
    settings.beginGroup(runGroup(projectFolder));
    settings.setValue("arguments", arguments);
    settings.setValue("environment", environment);
    settings.setValue("folder", workingFolder);
}

Result<session::RunRequest> RunSettings::request(const QString& projectFolder) const {
    const auto refusal = [](const QString& why) { return makeError("bad-run-settings", why.toStdString()); };
    const std::optional<QStringList> words = splitWords(arguments);
    if (!words)
        return refusal(QCoreApplication::translate("RunSettings", "A quote in the arguments is not closed."));
    session::RunRequest request{toStrings(*words)};
    for (const QString& line : environment) {
        const QString name = line.section('=', 0, 0);
        if (name.isEmpty() || name == line || name.contains(' '))
            return refusal(QCoreApplication::translate("RunSettings", "Write “%1” as NAME=VALUE.").arg(line));
        request.environment[name.toStdString()] = line.section('=', 1).toStdString();
    }
    if (!workingFolder.isEmpty())
        request.workingFolder = QDir(projectFolder).absoluteFilePath(workingFolder).toStdString();
    return request;
}

} // namespace fatline::gui::preferences
