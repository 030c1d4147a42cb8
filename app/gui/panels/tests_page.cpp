#include "app/gui/panels/tests_page.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/code_view.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/table.h"

#include <QBoxLayout>

namespace fatline::gui {

TestsPage::TestsPage(Workspace& workspace)
    : m_results(std::make_shared<std::vector<TestResult>>()), m_table(new Table("testList", tr("Tests"), 1)),
      m_output(named(new CodeView, "testOutput", tr("What the test printed"))) {
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_table, 2);
    column->addWidget(m_output, 1);
    setFocusProxy(m_table);
    m_output->hide();
    fill();

    const Builder* builder = &workspace.builder;
    connect(builder, &Builder::activityChanged, this, [this, builder] {
        if (builder->activity() != Builder::Activity::Testing)
            return;
        m_results = std::make_shared<std::vector<TestResult>>();
        m_output->hide();
        fill();
    });
    connect(builder, &Builder::tested, this, [this](const TestResult& result) {
        m_results->push_back(result);
        fill();
    });
    connect(m_table, &Table::cellChosen, this, [this](int row) {
        m_output->showText(toQt(m_results->at(row).output));
        m_output->setVisible(!m_results->at(row).output.empty());
    });
    connect(m_table, &Table::doubleClicked, this, [this, &workspace](const QModelIndex& index) {
        if (const SourceLocation& location = m_results->at(index.row()).location; !location.file.empty())
            emit workspace.locationWanted(location);
    });
}

void TestsPage::fill() {
    const auto cell = [results = m_results](size_t row, int column) -> Cell {
        const TestResult& test = results->at(row);
        if (column > 0)
            return {column == 1 ? toQt(test.name) : formatDuration(test.duration)};
        if (test.status == TestStatus::Failed)
            return {test.detail == "Failed" ? tr("failed") : toQt(test.detail), Cell::Mark::Bad};
        return test.status == TestStatus::Passed ? Cell{tr("passed"), Cell::Mark::Good}
                                                 : Cell{tr("skipped"), Cell::Mark::Muted};
    };
    m_table->setContent({{{tr("Result")}, {tr("Test")}, {tr("Time"), true}}, m_results->size(), cell},
                        tr("No test has ended yet."));
}

} // namespace fatline::gui
