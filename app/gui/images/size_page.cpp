#include "app/gui/images/size_page.h"

#include "app/gui/images/size_map.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QSplitter>

namespace fatline::gui {
namespace {

enum Column { Name, Code, Stored, Duplicated };

constexpr std::array amounts{&CodeSize::size, &CodeSize::storedSize, &CodeSize::duplicatedSize};

std::vector<KernelSize> sorted(std::vector<KernelSize> kernels, int column, bool descending) {
    if (column == Name)
        std::ranges::sort(kernels, {}, &KernelSize::row);
    else
        sortLargestFirst(kernels, amounts.at(column - Code));
    if (descending == (column == Name))
        std::ranges::reverse(kernels);
    return kernels;
}

/// It comes in a reply of its own.
bool belongsTo(const SizeBox& box, const KernelTable& table) {
    const uint32_t column = box.column.value_or(0);
    if (box.kind == SizeBox::Kind::Arch && column >= table.columns.all.size())
        return false;
    if (box.kind == SizeBox::Kind::Kernel &&
        (box.kernel.row >= table.rows.size() || table.rows[box.kernel.row].cell(column).empty()))
        return false;
    return llvm::all_of(box.parts, [&](const SizeBox& part) { return belongsTo(part, table); });
}

} // namespace

SizePage::SizePage()
    : m_measure(named(new QComboBox, "sizeMeasure", tr("Which size the picture shows"))),
      m_summary(makeParagraph({}, Tone::Muted)), m_map(new SizeMap),
      m_table(new Table("sizeList", tr("Kernels by size"), Name)) {
    m_measure->addItems({tr("As stored"), tr("Expanded")});
    m_summary->setObjectName("sizeSummary");
    auto* splitter = new QSplitter;
    splitter->addWidget(m_map);
    splitter->addWidget(m_table);
    splitter->setSizes({1000, 900});
    QBoxLayout* row = makeRow({m_measure}, 6);
    row->addWidget(m_summary, 1);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(row);
    column->addWidget(splitter, 1);

    m_table->offerSorting([this] { sortKernels(); });
    m_table->horizontalHeader()->setSortIndicator(Code, Qt::DescendingOrder);
    connect(m_measure, &QComboBox::currentIndexChanged, this, [this](int index) { m_map->showAsStored(index == 0); });
    connect(m_map, &SizeMap::kernelChosen, this, &Page::kernelChosen);
    connect(m_table, &Table::cellChosen, this,
            [this](int at) { emit kernelChosen(shown().kernels->rows[(*m_kernels)[at].row].copies.front()); });
}

void SizePage::refresh() {
    const SizeReport* sizes = shown().sizes.get();
    const bool hasImages = sizes && !sizes->columns.empty();
    m_map->showSizes({}, nullptr);
    m_map->setVisible(hasImages);
    m_summary->setText(hasImages ? tr("File: %1. Kernel code: %2. Duplicated, in amber: %3.")
                                       .arg(KernelText::bytes(shown().file->size), KernelText::bytes(sizes->total.size),
                                            KernelText::bytes(sizes->total.duplicatedSize))
                                 : QString());
    m_sorting.drop();
    m_measuring.drop();
    m_isMeasured = false;
    m_table->setContent({}, shown().emptyText);
    sortKernels();
    measure();
}

void SizePage::showEvent(QShowEvent*) {
    measure();
}

void SizePage::measure() {
    // It reads every image again, so it waits until someone looks.
    if (!isVisible() || !shown().sizes || std::exchange(m_isMeasured, true))
        return;
    m_measuring.start(
        [file = shown()](const std::stop_token& stop) {
            Result<SizeTree> tree = file.ask<&session::sizeTreeOf>(stop);
            return shareLarge(tree && belongsTo(tree->file, *file.kernels) ? std::move(*tree) : SizeTree());
        },
        [this](const std::shared_ptr<const SizeTree>& tree) {
            m_map->showSizes(shown(), tree);
            QStringList savings;
            QStringList ways;
            for (const Saving& saving : tree->savings) {
                savings << tr("%1: %2").arg(toQt(saving.what), KernelText::bytes(saving.bytes));
                ways << dotted({savings.back(), toQt(saving.how)});
            }
            if (!savings.isEmpty())
                m_summary->setText(m_summary->text() + '\n' + tr("What would save the most: %1").arg(dotted(savings)));
            m_summary->setToolTip(ways.isEmpty() ? QString() : plainToolTip(ways.join('\n')));
        });
}

void SizePage::sortKernels() {
    if (!shown().sizes)
        return;
    const auto sort = [sizes = shown().sizes, column = m_table->sortColumn(), descending = m_table->sortsDescending()](
                          std::stop_token) { return sorted(sizes->kernels, column, descending); };
    m_sorting.start(sort, [this](std::vector<KernelSize> kernels) {
        m_kernels = std::make_shared<const std::vector<KernelSize>>(std::move(kernels));
        const auto cell = [table = shown().kernels, listed = m_kernels](size_t row, int column) -> Cell {
            const KernelSize& kernel = (*listed)[row];
            if (column == Name)
                return {toQt(table->rows[kernel.row].name)};
            const bool warns = column == Duplicated && kernel.code.duplicates > 0;
            return {KernelText::bytes(kernel.code.*amounts.at(column - Code)),
                    warns ? Cell::Mark::Warning : Cell::Mark::None,
                    tr("Copies over all archs: %1. Duplicates among them: %2.")
                        .arg(kernel.code.copies)
                        .arg(kernel.code.duplicates)};
        };
        m_table->setContent({{{tr("Kernel")}, {tr("Code"), true}, {tr("Stored"), true}, {tr("Duplicated"), true}},
                             m_kernels->size(),
                             cell},
                            shown().emptyText);
    });
}

} // namespace fatline::gui
