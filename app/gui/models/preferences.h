#pragma once

// What the window remembers, in window.ini in Fatline's configuration folder. Later releases must read these keys.

#include "core/session/session.h"

#include <QStringList>
#include <QVariant>

namespace fatline::gui::preferences {

QString filePath();

template <typename T>
struct Key {
    const char* name;
};

inline constexpr Key<QString> theme{"theme"};       ///< "light", "dark", or empty for the system's
inline constexpr Key<QString> language{"language"}; ///< "de", or empty for the system's
inline constexpr Key<QString> editor{"editor"};     ///< a command with %f and %l
inline constexpr Key<QStringList> recentProjects{"recent"};
inline constexpr Key<int> jobs{"build/jobs"};
inline constexpr Key<bool> keepGoing{"build/keepGoing"};
inline constexpr Key<QByteArray> geometry{"layout/geometry"};
inline constexpr Key<QByteArray> panels{"layout/panels"};
inline constexpr Key<QStringList> hiddenPanels{"layout/hidden"};

QVariant read(const QString& name);
void write(const QString& name, const QVariant& value);

template <typename T>
T get(Key<T> key) {
    return read(key.name).template value<T>();
}

template <typename T>
void set(Key<T> key, const std::type_identity_t<T>& value) {
    write(key.name, value);
}

void noteRecentProject(const QString& folder);

/// How a project's program is run, as the user typed it.
struct RunSettings {
    QString arguments;       ///< split as a shell would, with nothing expanded
    QStringList environment; ///< NAME=VALUE
    QString workingFolder;

    static RunSettings of(const QString& projectFolder);
    void keepFor(const QString& projectFolder) const;

    /// Refuses an open quote and a variable without a name or a value.
    Result<session::RunRequest> request(const QString& projectFolder) const;
};

} // namespace fatline::gui::preferences
