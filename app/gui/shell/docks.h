#pragma once

#include "app/gui/models/workspace.h"

#include <QDockWidget>

class QMainWindow;
class QMenu;

namespace fatline::gui {

class FilesPanel;
class ProblemsPanel;
class SearchPanel;

/// The panels around the pages: where they are, which are shown, and remembering both.
class Docks : public QObject {
    Q_OBJECT

public:
    enum Panel { Settings, Files, Run, Job, Problems, BuildLog, ProgramOutput, Search, PanelCount };

    Docks(QMainWindow& window, Workspace& workspace);

    ProblemsPanel& problems() const { return *m_problems; }
    FilesPanel& files() const { return *m_files; }
    SearchPanel& search() const { return *m_search; }

    /// Opens it if need be, and brings it to the front of its tabs.
    void reveal(Panel panel);
    /// The job's panel gives way to pages that have nothing to do with jobs.
    void setShowsJobs(bool showsJobs);
    bool hasFocus(Panel panel) const;
    void addActionsTo(QMenu& menu);
    void remember() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(Panel panel, const char* name, const QString& title, QWidget* content);
    void arrange();
    void updateVisibility();
    void hideAll(bool hides);
    void setMovable(bool movable);
    void fitProblems();

    QMainWindow& m_window;
    Workspace& m_workspace;
    ProblemsPanel* m_problems;
    FilesPanel* m_files;
    SearchPanel* m_search;
    QAction* m_hideAll;
    QByteArray m_layoutBeforeHiding;
    std::array<QDockWidget*, PanelCount> m_docks{};
    QStringList m_hidden; ///< by the user
    bool m_showsJobs = false;
    bool m_isShrunk = false;
    int m_bottomHeight = 0; ///< before it shrank
};

} // namespace fatline::gui
