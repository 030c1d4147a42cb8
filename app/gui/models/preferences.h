#pragma once

// What the window remembers, in window.ini in Fatline's configuration folder. Later releases must read these keys.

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
inline constexpr Key<QString> terminal{"terminal"}; ///< a command that takes another as its last words
inline constexpr Key<int> zoom{"text/zoom"};        ///< in points
inline constexpr Key<int> indent{"text/indent"};
inline constexpr Key<bool> withoutClangd{"text/withoutClangd"};
inline constexpr Key<bool> startsEmpty{"start/empty"};
inline constexpr Key<QString> lastProject{"start/project"};
inline constexpr Key<QStringList> recentProjects{"recent"}; ///< folders and ssh:// addresses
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

void noteRecentProject(const QString& address);
int indentWidth();

} // namespace fatline::gui::preferences
