#include "app/gui/models/run_settings.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"

#include <QSettings>
#include <QUrl>

namespace fatline::gui {
namespace {

class Group : public QSettings {
public:
    Group(const QString& project, const QString& name = {}) : QSettings(preferences::filePath(), IniFormat) {
        beginGroup("run/" + QUrl::toPercentEncoding(project));
        if (!name.isEmpty())
            beginGroup("named/" + QUrl::toPercentEncoding(name));
    }
};

} // namespace

QStringList RunSettings::namesOf(const QString& project) {
    Group group(project);
    group.beginGroup("named");
    QStringList names;
    for (const QString& encoded : group.childGroups())
        names << QUrl::fromPercentEncoding(encoded.toUtf8());
    return names;
}

QString RunSettings::chosenFor(const QString& project) {
    const QString name = Group(project).value("chosen").toString();
    return namesOf(project).contains(name) ? name : QString();
}

void RunSettings::choose(const QString& project, const QString& name) {
    Group(project).setValue("chosen", name);
}

void RunSettings::remove(const QString& project, const QString& name) {
    Group(project, name).remove({});
}

RunSettings RunSettings::of(const QString& project, const QString& name) {
    const Group group(project, name);
    return {group.value("arguments").toString(), group.value("environment").toStringList(),
            group.value("folder").toString(),    group.value("prefix").toString(),
            group.value("input").toString(),     group.value("terminal").toBool()};
}

void RunSettings::keepFor(const QString& project, const QString& name) const {
    Group group(project, name);
    group.setValue("arguments", arguments);
    group.setValue("environment", environment);
    group.setValue("folder", workingFolder);
    group.setValue("prefix", prefix);
    group.setValue("input", inputFile);
    group.setValue("terminal", wantsTerminal);
}

Result<session::RunRequest> RunSettings::request() const {
    const auto refusal = [](const QString& why) { return makeError("bad-run-settings", why.toStdString()); };
    const std::optional<QStringList> words = splitWords(arguments);
    const std::optional<QStringList> starter = splitWords(prefix);
    if (!words || !starter)
        return refusal(words ? tr("A quote in the prefix is not closed.")
                             : tr("A quote in the arguments is not closed."));
    session::RunRequest request{
        toStrings(*words), {}, workingFolder.toStdString(), toStrings(*starter), inputFile.toStdString()};
    for (const QString& line : environment)
        if (!request.addVariable(line.toStdString()))
            return refusal(tr("Write “%1” as NAME=VALUE.").arg(line));
    return request;
}

} // namespace fatline::gui
