#pragma once

#include "app/gui/models/workspace.h"

#include <QWidget>

namespace fatline::gui {

class CodeView;
class Table;

/// Each test of the last run, and what the chosen one printed.
class TestsPage : public QWidget {
    Q_OBJECT

public:
    explicit TestsPage(Workspace& workspace);

private:
    void fill();

    std::shared_ptr<std::vector<TestResult>> m_results;
    Table* m_table;
    CodeView* m_output;
};

} // namespace fatline::gui
