#pragma once

#include "core/support/text.h"

#include <QDateTime>
#include <QStringList>

#include <chrono>

namespace fatline::gui {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text);
}

QStringList toQtList(const Strings& texts);
Strings toStrings(const QStringList& texts);

/// Tool tips guess whether their text is markup. This one shows as it is, wrapped.
QString plainToolTip(const QString& text);

/// Tabs, menus and buttons take "&" for a mnemonic. This label shows as it is.
QString withoutMnemonic(QString text);

/// "40 ms", "1.9 s", "2:05 min".
QString formatDuration(std::chrono::milliseconds duration);

/// The date and the time of day.
QString formatMoment(const QDateTime& moment);
/// Splits as a shell would, with nothing expanded; none if a quote is left open.
std::optional<QStringList> splitWords(const QString& line);

// Paths may be another computer's, so none of these looks at a disk.
QString nameOf(const QString& path);
QString folderOf(const QString& path);
/// Without "." and "..".
QString tidyPath(const QString& path);
/// `path` itself if it is whole.
QString joinedPath(const QString& folder, const QString& path);

/// Names that were typed with spaces or commas between them.
Strings splitNames(QString text);
/// The parts that are not empty, with a dot between them.
QString dotted(QStringList parts);

} // namespace fatline::gui
