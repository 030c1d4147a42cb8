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
#include <QScrollBar>
#include <QTableView>
#include <QToolButton>

namespace fatline::gui {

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
