#include "app/gui/images/kernels_page.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"

#include "core/images/analysis/budget.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace fatline::gui {
namespace {

Cell kernelCell(const KernelTable& table, const KernelRow& row, size_t column, Metric metric) {
    const std::span<const KernelCopy> copies = row.cell(column);
    if (copies.empty() && table.picksKernelsByGpu)
        return {QString(u'–'), Cell::Mark::Muted, KernelsPage::tr("This library seems to choose its kernels by GPU.")};
    if (copies.empty())
        return table.isHole(row, column) ? Cell{KernelsPage::tr("missing"), Cell::Mark::Bad,
                                                KernelsPage::tr("Other archs have this kernel, but this one does not.")}
                                         : Cell{};
    const KernelCopy& copy = copies.front();
    QStringList facts = KernelText::facts(copy);
    if (copies.size() > 1)
        facts << KernelsPage::tr("Copies: %1. This is the most demanding.").arg(copies.size());
    const bool spills = copy.kernel.spills() > 0U;
    const QString value = KernelText::value(copy, metric);
    return {spills && metric != Metric::Spills ? KernelsPage::tr("%1, spills").arg(value) : value,
            spills ? Cell::Mark::Warning : Cell::Mark::None, facts.join('\n')};
}

} // namespace

KernelsPage::KernelsPage()
    : m_filter(makeFilter(tr("Filter kernels"), "kernelFilter")),
      m_budget(
          named(new QLineEdit, "kernelBudget", tr("Only kernels beyond a budget, such as spills=0,registers=128"))),
      m_metric(named(new QComboBox, "kernelMetric", tr("Quantity to show"))),
      m_blockSize(named(new QComboBox, "blockSize", tr("Block size for occupancy"))),
      m_holes(named(new QCheckBox, "onlyHoles", tr("Only kernels that some arch lacks"))),
      m_spills(named(new QCheckBox, "onlySpills", tr("Only kernels that spill"))),
      m_table(new Table("kernelTable", tr("Kernels by arch"), 0)) {
    for (const Metric each : allMetrics)
        if (each != Metric::Instructions)
            m_metric->addItem(toQt(describe(each)), static_cast<int>(each));
    m_blockSize->addItem(tr("Launch bound"), 0);
    for (const int size : {32, 64, 128, 256, 512, 1024})
        m_blockSize->addItem(tr("Blocks of %1").arg(size), size);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_filter, m_budget, m_metric, m_blockSize, m_holes, m_spills}, 6));
    column->addWidget(m_table);

    m_budget->setPlaceholderText(tr("Beyond a budget: registers=128"));
    m_budget->setToolTip(plainToolTip(m_budget->accessibleName()));
    for (QLineEdit* field : {m_filter, m_budget})
        connect(field, &QLineEdit::textChanged, this, &KernelsPage::select);
    for (QComboBox* box : {m_metric, m_blockSize})
        connect(box, &QComboBox::currentIndexChanged, this, &KernelsPage::select);
    for (QCheckBox* box : {m_holes, m_spills}) {
        box->setToolTip(plainToolTip(box->accessibleName()));
        connect(box, &QCheckBox::toggled, this, &KernelsPage::select);
    }
    m_table->offerSorting([this] { select(); });
    connect(m_table, &Table::cellChosen, this, &KernelsPage::chooseCell);
}

void KernelsPage::setFilter(const QString& words) {
    m_filter->setText(words);
}

Metric KernelsPage::chosenMetric() const {
    return static_cast<Metric>(m_metric->currentData().toInt());
}

void KernelsPage::refresh() {
    m_selecting.drop();
    showSelection({});
    select();
}

void KernelsPage::select() {
    m_blockSize->setVisible(chosenMetric() == Metric::Occupancy);
    if (!shown().kernels)
        return;
    RowQuery query{.text = m_filter->text().toStdString(),
                   .onlyHoles = m_holes->isChecked(),
                   .onlySpills = m_spills->isChecked(),
                   .reversed = m_table->sortsDescending()};
    // The first click on an arch brings the worst to the top.
    if (const int column = m_table->sortColumn(); column > 0 && size_t(column) <= shown().kernels->columns.all.size()) {
        query.sortBy = chosenMetric();
        query.sortColumn = column - 1;
    }
    const uint32_t blockSize = chosenMetric() == Metric::Occupancy ? m_blockSize->currentData().toUInt() : 0;
    const Result<Budget> budget =
        m_budget->text().trimmed().isEmpty() ? Budget() : parseBudget(m_budget->text().toStdString());
    if (!budget) {
        m_selecting.drop();
        m_table->setContent({}, toQt(budget.error().message));
        return;
    }
    const bool canReuse = m_selection->table && m_selection->blockSize == blockSize;
    m_selecting.start(
        [table = canReuse ? m_selection->table : shown().kernels, canReuse, blockSize, query,
         limits = *budget](std::stop_token) {
            Selection selection{table, blockSize};
            if (!canReuse && blockSize > 0) {
                KernelTable adjusted = *table;
                assumeBlockSize(adjusted, blockSize);
                selection.table = shareLarge(std::move(adjusted));
            }
            selection.rows = selectRows(*selection.table, query);
            if (!limits.empty())
                std::erase_if(selection.rows,
                              [&](uint32_t row) { return !isBeyond(limits, selection.table->rows[row]); });
            selection.holes = std::ranges::count_if(table->rows, &KernelRow::hasHole);
            selection.spills = std::ranges::count_if(table->rows, &KernelRow::spills);
            return selection;
        },
        [this](Selection selection) { showSelection(std::move(selection)); });
}

void KernelsPage::showSelection(Selection selection) {
    m_selection = std::make_shared<const Selection>(std::move(selection));
    m_holes->setText(tr("Missing (%1)").arg(m_selection->holes));
    m_spills->setText(tr("Spilling (%1)").arg(m_selection->spills));
    const KernelTable* table = m_selection->table.get();
    if (!table) {
        m_table->setContent({}, shown().emptyText);
        return;
    }
    TableContent content{{{tr("Kernel (%1)").arg(m_selection->rows.size())}}, m_selection->rows.size()};
    for (const Variant& variant : table->columns.all)
        content.columns.push_back({toQt(variant.name), true});
    content.cell = [selected = m_selection, metric = chosenMetric()](size_t row, int column) {
        const KernelRow& kernel = selected->table->rows[selected->rows[row]];
        return column == 0 ? Cell{toQt(kernel.name)} : kernelCell(*selected->table, kernel, column - 1, metric);
    };
    m_table->setContent(std::move(content),
                        table->rows.empty() ? shown().emptyText : tr("No kernel passes the filter."));
}

void KernelsPage::chooseCell(int row, int column) {
    const KernelRow& kernel = m_selection->table->rows[m_selection->rows[row]];
    const std::span<const KernelCopy> copies = column == 0 ? kernel.copies : kernel.cell(column - 1);
    if (!copies.empty())
        emit kernelChosen(copies.front());
}

} // namespace fatline::gui
