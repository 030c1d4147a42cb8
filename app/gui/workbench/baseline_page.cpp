#include "app/gui/workbench/baseline_page.h"

#include "app/gui/widgets/parts.h"
#include "app/gui/workbench/code_table.h"
#include "app/gui/workbench/figure_cell.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>

namespace fatline::gui {
namespace {

TableContent figuresTable(std::vector<MetricChange> figures) {
    std::ranges::sort(figures, {},
                      [](const MetricChange& each) { return std::pair(each.before == each.after, each.metric); });
    return {{{BaselinePage::tr("Figure")}, {BaselinePage::tr("Baseline"), true}, {BaselinePage::tr("Now"), true}, {}},
            figures.size(),
            [figures](size_t row, int column) {
                const MetricChange& figure = figures[row];
                const QString verdict = figure.loss() > 0 ? BaselinePage::tr("worse") : BaselinePage::tr("better");
                return std::array{Cell{toQt(describe(figure.metric))},
                                  Cell{toQt(formatMetric(figure.metric, figure.before))}, figureCell(figure),
                                  Cell{figure.before == figure.after ? QString() : verdict, figureCell(figure).mark}}
                    .at(column);
            }};
}

} // namespace

BaselinePage::BaselinePage(Workbench& workbench) {
    auto* figures = new Table("baselineFigures", tr("The figures of the baseline, and now"), 0);
    auto* changes = new CodeTable(CodeTable::Rows::Changes, "codeChanges", tr("Changed instructions"));
    const auto toNextChange = [changes] {
        // Past the rest of the present one.
        changes->goToNext([isPast = !changes->currentIndex().isValid()](const CodeLine&, bool isChange) mutable {
            return (isPast |= !isChange) && isChange;
        });
    };
    QPushButton* pin = makeButton(tr("Pin this code"), "pin", [&workbench] { workbench.setIsPinned(true); });
    QPushButton* unpin = makeButton(tr("Unpin"), "unpin", [&workbench] { workbench.setIsPinned(false); });
    QPushButton* next = makeButton(tr("Next change"), "nextChange", toNextChange);
    QLabel* count = named(makeShortenedLabel({}, Tone::Muted), "changeCount", {});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(figures);
    splitter->addWidget(changes);
    splitter->setSizes({1000, 1500});
    QBoxLayout* row = makeRow({pin, unpin, count, next}, 6);
    row->setStretchFactor(count, 1);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(row);
    column->addWidget(splitter);

    connect(changes, &CodeTable::lineChosen, this, &BaselinePage::lineChosen);
    const auto refresh = [=, this, &workbench] {
        const std::shared_ptr<const KernelCode>& code = workbench.code();
        const bool isPinned = code && workbench.study()->archs.front().pinned;
        const auto rows = code ? std::span(code->changes) : std::span<const DiffRow>();
        const auto added = llvm::count_if(rows, [](const DiffRow& each) { return !each.before; });
        const auto removed = llvm::count_if(rows, [](const DiffRow& each) { return !each.after; });
        pin->setEnabled(code != nullptr);
        unpin->setEnabled(isPinned);
        next->setEnabled(added + removed > 0);
        count->setText(rows.empty() ? QString() : tr("%1 added, %2 removed").arg(added).arg(removed));
        figures->setContent(figuresTable(code ? code->figures : std::vector<MetricChange>()),
                            isPinned ? tr("The baseline does not have this kernel.")
                                     : tr("Pin the code, then change the source or a setting."));
        changes->setCode(code);
        changes->setVisible(!rows.empty());
        if (!changes->currentIndex().isValid()) {
            const QSignalBlocker quiet(this);
            toNextChange();
        }
    };
    connect(&workbench, &Workbench::compiled, this, refresh);
    refresh();
}

} // namespace fatline::gui
