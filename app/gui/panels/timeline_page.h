#pragma once

#include "app/gui/models/workspace.h"
#include "app/gui/widgets/timeline_chart.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace fatline::gui {

class TimelinePage : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    TimelineChart* m_chart;
    QLabel* m_summary;
    QTreeWidget *m_byArch, *m_byStage, *m_byNode;
    QTimer m_tick;
};

} // namespace fatline::gui
