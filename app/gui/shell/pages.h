#pragma once

#include "app/gui/models/workspace.h"
#include "app/gui/shell/saver.h"

#include <QTabWidget>

namespace fatline::gui {

class EditorPage;
class ImagesView;
class WorkbenchPage;

/// The middle of the window: the fixed pages, then the open files.
class Pages : public QTabWidget {
    Q_OBJECT

public:
    enum Page { Welcome, Graph, Commands, Timeline, Images, Workbench, CMake, Tests, Toolchains };

    Pages(Workspace& workspace, QWidget* welcome);

    void showPage(Page page);
    bool showsJobs() const;
    void inspect(const QString& path, const QString& arch = {});
    void inspectAll(const QStringList& paths);

    /// Reports a failure itself, and gives null.
    EditorPage* edit(const QString& path);
    EditorPage* currentEditor() const;
    /// That of the file being edited, if it is compiled for a GPU.
    void showKernelCode();
    bool canFind() const;
    void startFinding();
    /// Closes a file or a page that can be closed, after asking about unsaved work.
    void closePage(int index);

    Saver& saver() { return m_saver; }
    void applyFixIts(const std::vector<FixIt>& fixIts);

signals:
    /// Which files are open, or which have changes.
    void filesChanged();

private:
    std::shared_ptr<TextFile> openFile(const QString& path);
    void followProject();
    void followBuild(const BuildResult& result);
    void showLocation(const SourceLocation& location);
    void showProblems();
    void retitle();
    QList<EditorPage*> editors() const;

    Workspace& m_workspace;
    ImagesView* m_images;
    WorkbenchPage* m_workbench;
    Saver m_saver{*this};
};

} // namespace fatline::gui
