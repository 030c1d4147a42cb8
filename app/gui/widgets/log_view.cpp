#include "app/gui/widgets/log_view.h"

#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

namespace fatline::gui {
namespace {

/// "a.hip:3:7" as clang and GCC write it, and "a.cu(3)" as nvcc does.
QRegularExpressionMatch placeIn(const QModelIndex& line) {
    static const QRegularExpression place(
        R"(^(?:In file included from |\s+from |>>> .* \((?=/)|CMake \w+ at )?\K((?:[A-Za-z]:)?[^\s:][^:]{0,400}?\.\w+)(?::(\d+)(?::(\d+))?|\((\d+)\))(?=[:,) ]|$))");
    return place.match(line.data().toString());
}

class LinkPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QRegularExpressionMatch place = placeIn(index);
        if (!place.hasMatch())
            return;
        const QFontMetricsF metrics(option.font);
        const qreal left =
            option.rect.left() + 3 + metrics.horizontalAdvance(index.data().toString().left(place.capturedStart()));
        painter->fillRect(QRectF(left, option.rect.bottom() - 1, metrics.horizontalAdvance(place.captured()), 1),
                          theme().link);
    }
};

} // namespace

LogView::LogView(LogModel& model, const QString& title, const QString& emptyText)
    : m_model(model), m_lines(named(new QTableView, "logLines", title)) {
    // A table, since a list lays out every row again whenever one is added.
    m_lines->setModel(&model);
    m_lines->setFont(codeFont());
    m_lines->setFrameShape(QFrame::NoFrame);
    m_lines->setShowGrid(false);
    m_lines->setWordWrap(false);
    m_lines->setTabKeyNavigation(false);
    m_lines->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_lines->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_lines->horizontalHeader()->hide();
    m_lines->horizontalHeader()->setStretchLastSection(true);
    m_lines->verticalHeader()->hide();
    m_lines->verticalHeader()->setMinimumSectionSize(1);
    m_lines->verticalHeader()->setDefaultSectionSize(m_lines->fontMetrics().height() + 2);
    setEmptyText(m_lines, emptyText);

    QScrollBar* bar = m_lines->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) { m_followsEnd = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int, int maximum) {
        if (m_followsEnd)
            bar->setValue(maximum);
    });
    connect(&model, &LogModel::rowsInserted, this, [this] {
        const int width = (m_model.longestLine() + 8) * m_lines->fontMetrics().horizontalAdvance('m');
        m_lines->horizontalHeader()->setStretchLastSection(width < m_lines->viewport()->width());
        m_lines->setColumnWidth(0, std::max(width, m_lines->viewport()->width()));
    });

    QAction* copy = m_lines->addAction(tr("Copy"), QKeySequence::Copy, this, &LogView::copySelection);
    copy->setShortcutContext(Qt::WidgetShortcut);
    m_lines->setContextMenuPolicy(Qt::ActionsContextMenu);

    QLineEdit* search = makeFilter(tr("Find"), "logSearch");
    search->setMaximumWidth(220);
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        m_lines->setCurrentIndex(m_model.index(m_model.find(search->text(), m_lines->currentIndex().row())));
    });
    QToolButton* save = makeIconButton("export", tr("Save to a file"), [this] {
        exportFile(this, "output.txt", {}, [this] { return m_model.bytes(); });
    });
    QBoxLayout* column = makeColumn(this);
    column->addSpacing(4);
    column->addWidget(m_lines);
    column->addLayout(makeRow({search, nullptr, save}, 4));
    setFocusProxy(m_lines);
}

void LogView::linkPlaces(const std::function<void(const SourceLocation&)>& open) {
    m_lines->setItemDelegate(new LinkPainter(this));
    m_lines->setMouseTracking(true);
    connect(m_lines, &QTableView::entered, this, [this](const QModelIndex& line) {
        m_lines->viewport()->setCursor(placeIn(line).hasMatch() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
    const auto follow = [this, open](const QModelIndex& line) {
        if (const QRegularExpressionMatch place = placeIn(line);
            place.hasMatch() && m_lines->selectionModel()->selectedIndexes().size() <= 1)
            open({place.captured(1).toStdString(), (place.captured(2) + place.captured(4)).toInt(),
                  place.captured(3).toInt()});
    };
    connect(m_lines, &QTableView::clicked, this, follow);
    connect(m_lines, &QTableView::activated, this, follow);
}

void LogView::copySelection() const {
    QString text;
    for (const QItemSelectionRange& range : m_lines->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            text += m_model.index(row).data().toString() + '\n';
    QApplication::clipboard()->setText(text);
}

void showToolText(QWidget* parent, const QString& title, const std::string& text) {
    auto* dialog = named(new QDialog(parent), "toolText", title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* model = new LogModel;
    makeColumn(dialog)->addWidget(new LogView(*model, title, title));
    model->setParent(dialog);
    model->append(text);
    dialog->resize(900, 420);
    dialog->show();
}

} // namespace fatline::gui
