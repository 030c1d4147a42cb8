#pragma once

#include "app/gui/shell/editors.h"

#include <QTabWidget>

namespace fatline::gui {

class ImagesView;
class WorkbenchPage;

/// The middle of the window: the fixed pages, then the open files.
class Pages : public QTabWidget {
    Q_OBJECT

public:
    enum Page { Welcome, Graph, Commands, Timeline, Images, Workbench, CMake, Tests, Toolchains };

    Pages(Workspace& workspace, QWidget* welcome);

    void showPage(Page page);
    /// To the next (1) or previous (-1) tab, wrapping round.
    void step(int direction);
    bool showsJobs() const;
    void inspect(const QString& path, const QString& arch = {});
    void inspectAll(const QStringList& paths);

    Editors& editors() { return m_editors; }
    Saver& saver() { return m_editors.saver(); }
    EditorPage* currentEditor() const { return m_editors.current(); }
    /// That of the file being edited, if it is compiled for a GPU.
    void showKernelCode();
    bool canFind() const;
    void startFinding();
    /// Closes a file or a page that can be closed, after asking about unsaved work.
    void closePage(int index);

private:
    void followProject();
    void showOutput(const Plan& plan, const BuildResult& result);

    Workspace& m_workspace;
    Editors m_editors;
    ImagesView* m_images;
    WorkbenchPage* m_workbench;
};

} // namespace fatline::gui
