#include "app/gui/models/preferences.h"

#include "app/gui/models/qt_text.h"
#include "core/process/environment.h"

#include <QSettings>

namespace fatline::gui::preferences {

QString filePath() {
    return toQt(configurationFolder()) + "/window.ini";
}

QVariant read(const QString& name) {
    return QSettings(filePath(), QSettings::IniFormat).value(name);
}

void write(const QString& name, const QVariant& value) {
    QSettings(filePath(), QSettings::IniFormat).setValue(name, value);
}

void noteRecentProject(const QString& address) {
    QStringList addresses = get(recentProjects);
    addresses.removeAll(address);
    addresses.prepend(address);
    set(recentProjects, addresses.mid(0, 10));
}

int indentWidth() {
    return get(indent) > 0 ? get(indent) : 4;
}

} // namespace fatline::gui::preferences
