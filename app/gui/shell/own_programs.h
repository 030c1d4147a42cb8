#pragma once

#include <QCoreApplication>

class QWidget;

namespace fatline::gui {

/// The person's own editor and terminal: the only programs that the window starts itself. Each reports its own failure.
class OwnPrograms {
    Q_DECLARE_TR_FUNCTIONS(OwnPrograms)

public:
    /// A file of this computer.
    static void edit(QWidget* parent, const QString& path, int line);
    /// `fatline` with these arguments.
    static void runInTerminal(QWidget* parent, const QStringList& arguments);
};

} // namespace fatline::gui
