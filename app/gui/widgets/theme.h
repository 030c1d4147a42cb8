#pragma once

#include "core/gpu/target_id.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace fatline::gui {

enum class ThemeChoice { System, Light, Dark };

/// Read it while painting. Widgets get QEvent::PaletteChange when it changes.
struct Theme {
    bool isDark;
    QColor window, surface, inset, border, text, muted;
    QColor accent, link, selection;
    QColor error, warning, success;
    QColor added, removed;   ///< backgrounds
    QColor amd, nvidia, cpu; ///< backgrounds

    QColor vendor(Vendor vendor) const;
    QColor severity(Severity severity) const;
};

const Theme& theme();

/// Also installs Fatline's widget style.
void applyTheme(ThemeChoice choice);

QFont codeFont();

/// resources/icons/NAME.svg in the text's colour, or another of the theme's, whichever theme is current. Null is white.
QIcon icon(const QString& name, QColor Theme::* colour = &Theme::text);
QIcon icon(Severity severity);

} // namespace fatline::gui
