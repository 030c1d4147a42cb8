#pragma once

#include "app/gui/models/workspace.h"
#include "app/gui/shell/memory.h"
#include "core/session/opening.h"

namespace fatline::gui {

class Pages;

/// Tells what a path is, and opens it. Each function reports its own failure, and asks about unsaved work.
class Opener : public QObject {
    Q_OBJECT
public:
    Opener(QWidget& window, Workspace& workspace, Pages& pages)
        : m_window(window), m_workspace(workspace), m_pages(pages), m_memory(workspace, pages) {}

    /// A path of this computer or an ssh:// address, of what openThere takes. The window moves to that computer.
    void open(const QString& address);
    /// What was open when the last window closed.
    void resume();
    void openExample(const QString& name);
    void askForComputer();

    // These stay on the computer that the window works on.

    /// A project, a build to import, a build record, a folder of sources to make a project of, a source or a binary.
    void openThere(const QString& path);
    void browseForProject();
    /// As text or as a binary, beside what is open.
    void openFile(const QString& path);
    void openRecord(const QString& path);
    void newProject(const QString& folder = {});
    void importBuild(const QString& path = {});
    void close();

    /// Whether what is open may go.
    bool mayLeave();
    /// To this computer.
    bool returnHere();
    Memory& memory() { return m_memory; }

private:
    void openProject(const QString& folder);
    std::optional<session::Opening> examine(const QString& path);

    QWidget& m_window;
    Workspace& m_workspace;
    Pages& m_pages;
    Memory m_memory;
    Background m_reading;
};

} // namespace fatline::gui
