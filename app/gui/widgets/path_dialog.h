#pragma once

#include "core/session/computer.h"

#include <QString>

class QLineEdit;
class QPushButton;
class QWidget;

namespace fatline::gui {

enum class Wanted { Folder, File, NewFile };

/// Lets the person browse that computer. Empty if they cancel. `start` is a folder or a file.
QString choosePath(QWidget* parent, const session::Computer& computer, Wanted wanted, const QString& title = {},
                   const QString& start = {}, const QString& filter = {});
QStringList chooseFiles(QWidget* parent, const session::Computer& computer, const QString& start);

/// A button that asks for a folder and puts it into `field`.
QPushButton* makeFolderChooser(QLineEdit* field, const session::Computer& computer);

} // namespace fatline::gui
