#pragma once

#include "app/gui/models/workbench.h"

#include <QWidget>

class QLabel;

namespace fatline::gui {

class Table;

/// Why a kernel has its figures: what limits its occupancy, what it is made of, and the lines that matter.
class ReasonsPage : public QWidget {
    Q_OBJECT

public:
    explicit ReasonsPage(const Workbench& workbench);

signals:
    void placeChosen(const fatline::SourceLocation& place);

private:
    class Chart;

    void refresh();

    const Workbench& m_workbench;
    Chart* m_chart;
    QLabel* m_mix;
    Table* m_findings;
    std::vector<SourceLocation> m_places;
};

} // namespace fatline::gui
