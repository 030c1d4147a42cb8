#pragma once

#include "app/gui/models/workspace.h"

#include <QWidget>

namespace fatline::gui {

/// What the graph and the list of commands have in common: one filter, and the words for having nothing to show.
class JobPage : public QWidget {
    Q_OBJECT

protected:
    explicit JobPage(Workspace& workspace) : m_workspace(workspace) {}

    /// Puts the view above the filter, with `tools` at the filter's right.
    void assemble(QWidget* view, std::initializer_list<QWidget*> tools,
                  std::function<void(const QString&)> setEmptyText);

private:
    QString emptyText() const;

    Workspace& m_workspace;
};

class GraphPage : public JobPage {
    Q_OBJECT

public:
    explicit GraphPage(Workspace& workspace);
};

class CommandsPage : public JobPage {
    Q_OBJECT

public:
    explicit CommandsPage(Workspace& workspace);
};

} // namespace fatline::gui
