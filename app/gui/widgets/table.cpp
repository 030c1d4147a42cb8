#include "app/gui/widgets/table.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace fatline::gui {
namespace {

/// The names of template kernels run to kilobytes, and laying out all that text would slow down scrolling.
QString shortened(const QString& text, qsizetype length) {
    return text.size() > length ? text.left(length) + QChar(u'…') : text;
}

/// Without a grid, a number would touch the text in the next column.
QString padded(const QString& text) {
    return ' ' + text + ' ';
}

class PaddingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& value, const QLocale&) const override { return padded(value.toString()); }
};

QVariant textColour(Cell::Mark mark) {
    switch (mark) {
    case Cell::Mark::Muted: return theme().muted;
    case Cell::Mark::Good: return theme().success;
    case Cell::Mark::Warning: return theme().warning;
    case Cell::Mark::Bad: return theme().error;
    case Cell::Mark::None: break;
    }
    return {};
}

QVariant backgroundColour(Cell::Mark mark) {
    if (mark != Cell::Mark::Warning && mark != Cell::Mark::Bad)
        return {};
    auto colour = textColour(mark).value<QColor>();
    colour.setAlpha(28);
    return colour;
}

} // namespace

void TableModel::setContent(TableContent content) {
    beginResetModel();
    m_content = std::move(content);
    endResetModel();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_content.rows);
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_content.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto cell = [&] { return m_content.cell(index.row(), index.column()); };
    switch (role) {
    case Qt::DisplayRole: return shortened(cell().text, 300);
    case Qt::ForegroundRole: return textColour(cell().mark);
    case Qt::BackgroundRole: return backgroundColour(cell().mark);
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    case Qt::ToolTipRole: {
        const Cell shown = cell();
        const QString tip = shown.toolTip.isEmpty() ? shown.text : shown.toolTip;
        return tip.isEmpty() ? QVariant() : plainToolTip(shortened(tip, 1500));
    }
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= m_content.columns.size())
        return {};
    const TableContent::Column& column = m_content.columns[section];
    if (role == Qt::TextAlignmentRole)
        return ((column.isNumeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    return role == Qt::DisplayRole ? padded(column.title) : QVariant();
}

Table::Table(const char* objectName, const QString& spoken, int wideColumn)
    : m_model(new TableModel(this)), m_wideColumn(wideColumn) {
    named(this, objectName, spoken);
    setModel(m_model);
    setItemDelegate(new PaddingDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setResizeContentsPrecision(30);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { emit cellChosen(index.row(), index.column()); });
}

void Table::setContent(TableContent content, const QString& emptyText) {
    m_model->setContent(std::move(content));
    setEmptyText(this, emptyText);
    constexpr int widest = 320;
    // The header's own hint leaves room for a sort arrow in every column.
    const auto titleWidth = [&](int column) {
        return fontMetrics().horizontalAdvance(
                   m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
               (horizontalHeader()->isSortIndicatorShown() && column == sortColumn() ? 26 : 8);
    };
    for (int column = 0; column < m_model->columnCount(); ++column)
        setColumnWidth(column, std::min(widest, std::max(sizeHintForColumn(column) + 6, titleWidth(column))));
    fitWideColumn();
}

void Table::offerSorting(std::function<void()> sort) {
    QHeaderView* header = horizontalHeader();
    header->setSectionsClickable(true);
    header->setSortIndicator(0, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    // A click on a heading would also select its whole column.
    disconnect(header, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(header, &QHeaderView::sectionEntered, this, nullptr);
    connect(header, &QHeaderView::sortIndicatorChanged, this, std::move(sort));
}

int Table::sortColumn() const {
    return horizontalHeader()->sortIndicatorSection();
}

bool Table::sortsDescending() const {
    return horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
}

void Table::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitWideColumn();
}

void Table::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    QTableView::keyPressEvent(event);
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (currentIndex().isValid() && (isEnter || currentIndex() != before))
        emit cellChosen(currentIndex().row(), currentIndex().column());
}

void Table::fitWideColumn() {
    const int column = m_wideColumn < 0 ? m_model->columnCount() - 1 : m_wideColumn;
    if (column < 0 || column >= m_model->columnCount())
        return;
    const int others = horizontalHeader()->length() - columnWidth(column);
    const int narrowest = std::min(viewport()->width() * 2 / 5, std::max(sizeHintForColumn(column), 60));
    setColumnWidth(column, std::max(narrowest, viewport()->width() - others));
}

} // namespace fatline::gui
