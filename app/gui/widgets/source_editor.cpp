#include "app/gui/widgets/source_editor.h"

#include "app/gui/models/problems_model.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/theme.h"

#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace fatline::gui {
namespace {
constexpr size_t mostMarks = 200; // each slows every keystroke a little
}

SourceEditor::SourceEditor(TextFile& file) : CodeView(nullptr, file.document()), m_file(file) {
    setReadOnly(false);
    setTextInteractionFlags(Qt::TextEditorInteraction);
    setLanguage(languageOfFile(file.path()));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SourceEditor::decorate);
}

void SourceEditor::setProblems(const std::vector<const Diagnostic*>& problems) {
    m_problems.clear();
    for (const Diagnostic* problem : llvm::ArrayRef(problems).take_front(mostMarks)) {
        QTextCursor place(document());
        place.setPosition(m_file.positionOf(problem->location.line, problem->location.column));
        place.movePosition(QTextCursor::EndOfWord, QTextCursor::KeepAnchor);
        if (!place.hasSelection())
            place.movePosition(place.atBlockEnd() && !place.atBlockStart() ? QTextCursor::Left
                                                                           : QTextCursor::EndOfBlock,
                               QTextCursor::KeepAnchor);
        m_problems.push_back({place, problem->severity, fullText(*problem)});
    }
    decorate();
    update();
}

void SourceEditor::goTo(const SourceLocation& location) {
    const int position = m_file.positionOf(location.line, location.column);
    goToLine(location.line, position - document()->findBlock(position).position() + 1);
}

const SourceEditor::Problem* SourceEditor::problemOn(int line) const {
    const auto found =
        llvm::find_if(m_problems, [&](const Problem& each) { return each.place.blockNumber() + 1 == line; });
    return found == m_problems.end() ? nullptr : &*found;
}

void SourceEditor::decorate() {
    QTextEdit::ExtraSelection currentLine{textCursor()};
    currentLine.cursor.clearSelection();
    currentLine.format.setBackground(theme().window);
    currentLine.format.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> selections{currentLine};
    for (const Problem& problem : m_problems) {
        QTextEdit::ExtraSelection& underline = selections.emplace_back(QTextEdit::ExtraSelection{problem.place});
        underline.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        underline.format.setUnderlineColor(theme().severity(problem.severity));
    }
    setExtraSelections(selections);
}

void SourceEditor::paintMark(QPainter& painter, const QRect& square, int line) const {
    if (const Problem* problem = problemOn(line))
        icon(problem->severity).paint(&painter, square);
}

void SourceEditor::paintEvent(QPaintEvent* event) {
    CodeView::paintEvent(event);
    QPainter painter(viewport());
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && !m_problems.empty(); block = block.next()) {
        QTextCursor end(block);
        end.movePosition(QTextCursor::EndOfBlock);
        QRect room = cursorRect(end).translated(24, 0);
        room.setRight(viewport()->width() - 4);
        if (room.top() > viewport()->height())
            break;
        if (const Problem* problem = problemOn(block.blockNumber() + 1)) {
            painter.setPen(theme().severity(problem->severity));
            painter.drawText(room, Qt::AlignVCenter,
                             fontMetrics().elidedText(problem->text.section('\n', 0, 0), Qt::ElideRight, room.width()));
        }
    }
}

void SourceEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return CodeView::keyPressEvent(event);
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    const auto indented = std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); });
    insertPlainText("\n" + line.left(indented - line.begin()));
    ensureCursorVisible();
}

void SourceEditor::changeEvent(QEvent* event) {
    CodeView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        decorate();
}

bool SourceEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return CodeView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Problem* problem = problemOn(cursorForPosition(help->pos()).blockNumber() + 1);
    QToolTip::showText(help->globalPos(), problem ? plainToolTip(problem->text) : QString(), this);
    return true;
}

} // namespace fatline::gui
