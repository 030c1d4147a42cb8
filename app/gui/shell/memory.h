#pragma once

#include <QObject>
#include <QTimer>

namespace fatline::gui {

class Pages;
class Workspace;

/// Brings a project back as it was left: its target and profile, tabs, places and unsaved text.
class Memory : public QObject {
    Q_OBJECT

public:
    Memory(Workspace& workspace, Pages& pages);

    /// It also does so by itself, soon after a change.
    void remember();
    /// Into a window that has just opened the project, or that has none.
    void restore();

private:
    Workspace& m_workspace;
    Pages& m_pages;
    QTimer m_soon;
};

} // namespace fatline::gui
