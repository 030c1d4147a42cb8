#pragma once

#include <QStringList>

namespace fatline::gui {

/// The theme that the preferences name.
void applyPreferredTheme();

/// "en" and the codes of the embedded translations.
QStringList availableLanguages();

/// The language that the preferences name, or else the system's, for the window, Qt's dialogs and core's messages.
/// Call it while there is no window and no background work.
void applyPreferredLanguage();

} // namespace fatline::gui
