#pragma once

#include "app/gui/models/workspace.h"
#include "core/session/export.h"

namespace fatline::gui {

/// `fatline export`, into a file that the person chooses.
class Exporter : public QObject {
    Q_OBJECT
public:
    Exporter(QWidget& window, Workspace& workspace, QObject* parent);

    /// Exports the project as it is shown: the chosen target and profile, saved or not.
    void start(const session::ExportFormatInfo& format);
    /// The record of the project's last build, for another computer.
    void copyRecord();
    /// For a file dialog.
    static QString recordFilter();

private:
    void finish(const session::Exported& exported, const QString& path, bool isExecutable);

    QWidget& m_window;
    Workspace& m_workspace;
    Background m_work;
};

} // namespace fatline::gui
