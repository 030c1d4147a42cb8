#pragma once

#include "app/gui/models/workspace.h"
#include "app/gui/workbench/source_pane.h"

class QComboBox;
class QLineEdit;
class QTabWidget;

namespace fatline::gui {

class Banner;
class CodeTable;

/// A source beside the code that it becomes.
class WorkbenchPage : public QWidget {
    Q_OBJECT

public:
    WorkbenchPage(Workspace& workspace, FileOpener open);

    /// Nothing changes if no target compiles it for a GPU.
    void chooseSource(const QString& path);
    /// Finds its source first.
    void showKernel(const std::string& symbol, const std::string& arch);
    void startFinding();

signals:
    void tableWanted(const QString& path, const QString& kernel);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeListingPage();
    void listSources();
    void choose(const std::function<void(Workbench::Choice&)>& change);
    void followCode(const std::vector<uint32_t>& moved);
    void showFigures();
    void annotateSource();
    void followLine(uint32_t line);
    void showInTable();

    Workspace& m_workspace;
    Workbench& m_workbench;
    QComboBox *m_sources, *m_kernels, *m_archs, *m_forms, *m_calls;
    QLabel *m_figures, *m_hint;
    Banner* m_banner;
    SourcePane* m_source;
    QTabWidget* m_tabs;
    CodeTable* m_listing;
    QLineEdit* m_search;
    InlineChain m_chain;
    Background m_finding;
};

} // namespace fatline::gui
