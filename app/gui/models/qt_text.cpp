#include "app/gui/models/qt_text.h"

#include "core/options/typed_words.h"

#include <QDir>
#include <QLocale>

namespace fatline::gui {

QStringList toQtList(const Strings& texts) {
    QStringList list;
    for (const std::string& text : texts)
        list << toQt(text);
    return list;
}

Strings toStrings(const QStringList& texts) {
    Strings list;
    for (const QString& text : texts)
        list.push_back(text.toStdString());
    return list;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.left(2000).toHtmlEscaped() + "</p>";
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

QString formatDuration(std::chrono::milliseconds duration) {
    const qint64 ms = duration.count();
    if (ms < 100)
        return QString("%1 ms").arg(ms);
    if (ms < 60'000)
        return QLocale().toString(ms / 1000.0, 'f', 1) + " s";
    return QString("%1:%2 min").arg(ms / 60'000).arg(ms / 1000 % 60, 2, 10, QChar('0'));
}

QString formatMoment(const QDateTime& moment) {
    return moment.toString("yyyy-MM-dd HH:mm");
}

std::optional<QStringList> splitWords(const QString& line) {
    const std::optional<Strings> words = typedWords(line.toStdString());
    return words ? std::optional(toQtList(*words)) : std::nullopt;
}

QString nameOf(const QString& path) {
    return tidyPath(path).section('/', -1);
}

QString folderOf(const QString& path) {
    return tidyPath(path + "/..");
}

QString tidyPath(const QString& path) {
    return QDir::cleanPath(path);
}

QString joinedPath(const QString& folder, const QString& path) {
    return tidyPath(QDir::isAbsolutePath(path) ? path : folder + '/' + path);
}

Strings splitNames(QString text) {
    return split(text.replace(',', ' ').toStdString(), ' ');
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace fatline::gui
