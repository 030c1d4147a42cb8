#include "app/gui/workbench/code_table.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <llvm/ADT/Sequence.h>

namespace fatline::gui {

QColor tintOfLine(int line) {
    // Not red or orange, which mean a failure and a spill.
    constexpr std::array hues{200, 95, 275, 55, 160, 235, 305};
    return QColor::fromHsv(hues.at(line % hues.size()), 200, 230, theme().isDark ? 30 : 36);
}

class CodeTable::Model : public QAbstractListModel {
public:
    Model(Rows rows, QObject* parent) : QAbstractListModel(parent), m_showsChanges(rows == Rows::Changes) {}

    void setCode(std::shared_ptr<const KernelCode> shown) {
        beginResetModel();
        code = std::move(shown);
        endResetModel();
    }

    DiffRow rowAt(int row) const { return m_showsChanges ? code->changes[row] : DiffRow{row, row}; }

    const CodeLine& lineAt(int row) const {
        const DiffRow both = rowAt(row);
        return both.after ? code->listing.lines[*both.after] : code->baseline->lines[*both.before];
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() || !code ? 0 : int(m_showsChanges ? code->changes.size() : code->listing.lines.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const CodeLine& line = lineAt(index.row());
        if (role == Qt::ToolTipRole)
            return plainToolTip(toQt(line.text).left(500) + "\n" + toQt(hintFor(line, code->listing.kind)));
        const DiffRow both = rowAt(index.row());
        return (!both.before  ? "+ "
                : !both.after ? "− "
                              : "") +
               toQt(line.text).left(500) + (line.kind == CodeLine::Kind::Label ? ":" : "");
    }

    std::shared_ptr<const KernelCode> code;

private:
    bool m_showsChanges;
};

class CodeTable::Painter : public QStyledItemDelegate {
public:
    explicit Painter(CodeTable* table) : QStyledItemDelegate(table), m_table(*table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const KernelCode& code = *m_table.m_model->code;
        const CodeLine& line = m_table.m_model->lineAt(index.row());
        const int unit = option.fontMetrics.horizontalAdvance('0');
        QRect rest = option.rect;
        painter->save();
        painter->setFont(option.font);
        if (code.peakLine) {
            paintLive(*painter, {rest.topLeft(), QSize(7 * unit, rest.height())}, line, code);
            rest.setLeft(rest.left() + 7 * unit);
        }
        paintBackground(*painter, rest, m_table.m_model->rowAt(index.row()), line, option.state);
        for (int depth = 0; depth < std::min<int>(line.loopDepth, 4); ++depth)
            painter->fillRect(rest.left() + 6 + 4 * depth, rest.top(), 2, rest.height(), theme().accent);
        rest.setLeft(rest.left() + 24 + (line.isInstruction() ? unit : 0));
        paintText(*painter, rest.adjusted(0, 0, -4, 0), line, index.data().toString());
        painter->restore();
    }

private:
    static void paintLive(QPainter& painter, const QRect& margin, const CodeLine& line, const KernelCode& code) {
        painter.fillRect(margin, theme().inset);
        if (!line.liveRegisters)
            return;
        const int peak = std::max<int>(1, *code.listing.lines[*code.peakLine].liveRegisters);
        QColor bar = *line.liveRegisters >= peak ? theme().warning : theme().accent;
        bar.setAlpha(70);
        painter.fillRect(margin.left(), margin.top(), margin.width() * std::min<int>(*line.liveRegisters, peak) / peak,
                         margin.height(), bar);
        painter.setPen(theme().text);
        painter.drawText(margin.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(*line.liveRegisters));
    }

    void paintBackground(QPainter& painter, const QRect& row, const DiffRow& both, const CodeLine& line,
                         QStyle::State state) const {
        const bool isTinted = both.after && line.place < m_table.m_lineOfPlace.size();
        if (both.isChange())
            painter.fillRect(row, both.after ? theme().added : theme().removed);
        else if (isTinted && m_table.m_lineOfPlace[line.place] > 0)
            painter.fillRect(row, tintOfLine(m_table.m_lineOfPlace[line.place]));
        if (state.testFlag(QStyle::State_Selected) || (isTinted && m_table.m_isLinked[line.place])) {
            if (!both.isChange())
                painter.fillRect(row, theme().selection);
            painter.fillRect(row.left(), row.top(), 3, row.height(), theme().link);
        }
        if (state.testFlag(QStyle::State_Selected)) {
            painter.setPen(m_table.hasFocus() ? theme().link : theme().border);
            painter.drawRect(row.adjusted(0, 0, -1, -1));
        }
    }

    static void paintText(QPainter& painter, QRect room, const CodeLine& line, const QString& text) {
        const QFontMetrics metrics = painter.fontMetrics();
        if (line.spill != Spill::None) {
            const QString word = line.spill == Spill::Store ? CodeTable::tr("spill") : CodeTable::tr("reload");
            painter.setPen(theme().warning);
            painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, word);
            room.setRight(room.right() - metrics.horizontalAdvance(word + ' '));
        }
        const QString shown = metrics.elidedText(text, Qt::ElideRight, room.width());
        const QString mnemonic = line.isInstruction() ? toQt(line.mnemonic()) : QString();
        const qsizetype head =
            mnemonic.isEmpty() ? 0 : std::min(text.indexOf(mnemonic) + mnemonic.size(), shown.size());
        painter.setPen(line.spill != Spill::None ? theme().warning : theme().link);
        painter.drawText(room, Qt::AlignVCenter, shown.left(head));
        room.setLeft(room.left() + metrics.horizontalAdvance(shown.left(head)));
        painter.setPen(line.target || line.kind == CodeLine::Kind::Label ? theme().success
                       : line.isInstruction()                            ? theme().text
                                                                         : theme().muted);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextExpandTabs, shown.mid(head));
    }

    const CodeTable& m_table;
};

CodeTable::CodeTable(Rows rows, const char* objectName, const QString& spoken) : m_model(new Model(rows, this)) {
    named(this, objectName, spoken);
    setModel(m_model);
    setItemDelegate(new Painter(this));
    setFont(codeFont());
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(ContiguousSelection);
    setVerticalScrollMode(ScrollPerItem);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 1);
    if (rows == Rows::Listing)
        connect(this, &QTableView::doubleClicked, this, &CodeTable::followBranch);
}

void CodeTable::setCode(std::shared_ptr<const KernelCode> code, const std::vector<uint32_t>& moved) {
    if (code == m_model->code)
        return;
    const int current = currentIndex().row();
    const int top = std::max(rowAt(0), 0);
    m_lineOfPlace.clear();
    m_isLinked.clear();
    m_model->setCode(std::move(code));
    if (std::max(current, top) >= std::ssize(moved) || m_model->rowCount() == 0)
        return scrollToTop();
    m_isRestoring = true;
    if (current >= 0)
        setCurrentIndex(m_model->index(moved[current]));
    updateGeometries();
    verticalScrollBar()->setValue(moved[top]);
    m_isRestoring = false;
}

void CodeTable::linkTo(const SourceLocation& location) {
    m_lineOfPlace.clear();
    m_isLinked.clear();
    if (!m_model->code)
        return;
    for (const InlineChain& chain : m_model->code->listing.places) {
        const auto frame = std::ranges::find(chain, location.file, &SourceLocation::file);
        m_lineOfPlace.push_back(frame == chain.end() ? 0 : frame->line);
        m_isLinked.push_back(llvm::is_contained(chain, location));
    }
    viewport()->update();
}

void CodeTable::revealLinked() {
    const auto isLinked = [&](int row) { return !m_isLinked.empty() && m_isLinked[m_model->lineAt(row).place]; };
    const int bottom = rowAt(viewport()->height() - 1);
    if (llvm::any_of(llvm::seq(std::max(rowAt(0), 0), bottom < 0 ? m_model->rowCount() : bottom), isLinked))
        return;
    for (int row = 0; row < m_model->rowCount(); ++row)
        if (isLinked(row)) {
            m_isRestoring = true;
            goToRow(row);
            m_isRestoring = false;
            return;
        }
}

void CodeTable::goToRow(int row) {
    selectionModel()->setCurrentIndex(m_model->index(row), QItemSelectionModel::ClearAndSelect);
    scrollTo(currentIndex(), PositionAtCenter);
}

bool CodeTable::goToNext(const std::function<bool(const CodeLine&, bool)>& isWanted, bool backwards) {
    const int count = m_model->rowCount();
    for (int step = 1, from = currentIndex().row(); step <= count; ++step)
        if (const int row = (from + (backwards ? 2 * count - step : step)) % count;
            isWanted(m_model->lineAt(row), m_model->rowAt(row).isChange())) {
            goToRow(row);
            return true;
        }
    return false;
}

void CodeTable::followBranch() {
    if (currentIndex().isValid() && m_model->rowCount() == std::ssize(m_model->code->listing.lines))
        if (const std::optional<uint32_t> target = m_model->lineAt(currentIndex().row()).target)
            goToRow(std::min<int>(*target, m_model->rowCount() - 1));
}

void CodeTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        return followBranch();
    if (!event->matches(QKeySequence::Copy))
        return QTableView::keyPressEvent(event);
    QString text;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            text += m_model->index(row).data().toString() + '\n';
    QGuiApplication::clipboard()->setText(text);
}

void CodeTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.isValid() && !m_isRestoring)
        if (const std::optional<uint32_t> line = m_model->rowAt(current.row()).after)
            emit lineChosen(*line);
}

} // namespace fatline::gui
