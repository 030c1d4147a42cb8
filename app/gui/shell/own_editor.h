#pragma once

#include <QCoreApplication>

class QWidget;

namespace fatline::gui {

/// The editor that the person prefers to Fatline's.
class OwnEditor {
    Q_DECLARE_TR_FUNCTIONS(OwnEditor)
public:
    static void choose(QWidget* parent);
    /// Reports a failure itself.
    static void open(QWidget* parent, const QString& path, int line);
};

} // namespace fatline::gui
