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
    connect(this, &QPlainTextEdit::blockCountChanged, this, [this] { setLineNotes({}); });
}

void SourceEditor::setLineNotes(std::map<int, LineNote> notes) {
    m_notes = std::move(notes);
    decorate();
    viewport()->update();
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
    currentLine.format.setBackground(m_notes.empty() ? theme().window : theme().selection);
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

void SourceEditor::forEachVisibleLine(const std::function<void(int, const QRect&)>& visit) const {
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && !(m_problems.empty() && m_notes.empty());
         block = block.next()) {
        QTextCursor end(block);
        end.movePosition(QTextCursor::EndOfBlock);
        QRect room = cursorRect(end).translated(24, 0);
        room.setRight(viewport()->width() - 4);
        if (room.top() > viewport()->height())
            break;
        visit(block.blockNumber() + 1, room);
    }
}

void SourceEditor::paintEvent(QPaintEvent* event) {
    forEachVisibleLine([this](int line, const QRect& room) {
        if (const auto note = m_notes.find(line); note != m_notes.end() && note->second.tint.isValid())
            QPainter(viewport()).fillRect(0, room.top(), viewport()->width(), room.height(), note->second.tint);
    });
    CodeView::paintEvent(event);
    QPainter painter(viewport());
    forEachVisibleLine([&](int line, const QRect& room) {
        const auto say = [&](const QColor& colour, const QString& text) {
            painter.setPen(colour);
            painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        };
        if (const Problem* problem = problemOn(line))
            say(theme().severity(problem->severity), problem->text.section('\n', 0, 0));
        else if (const auto note = m_notes.find(line); note != m_notes.end())
            say(note->second.isWarning ? theme().warning : theme().muted, note->second.text);
    });
}

void SourceEditor::shiftSelection(bool inwards) {
    constexpr int width = 4;
    QTextCursor cursor = textCursor();
    const QTextBlock last = document()->findBlock(cursor.selectionEnd() - cursor.hasSelection());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart()); block != last.next();
         block = block.next()) {
        const QString text = block.text();
        const bool hasTab = text.startsWith('\t');
        const auto blanks = std::ranges::find_if(text, [](QChar c) { return c != ' '; }) - text.begin();
        QTextCursor start(block);
        start.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                           inwards  ? 0
                           : hasTab ? 1
                                    : std::min<int>(width, blanks));
        start.insertText(!inwards || text.isEmpty() ? "" : hasTab ? "\t" : QString(width, ' '));
    }
    cursor.endEditBlock();
}

void SourceEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Backtab || (event->key() == Qt::Key_Tab && textCursor().hasSelection()))
        return shiftSelection(event->key() == Qt::Key_Tab);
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
    const int line = cursorForPosition(help->pos()).blockNumber() + 1;
    const Problem* problem = problemOn(line);
    const QString text = problem ? problem->text : m_notes.contains(line) ? m_notes[line].text : QString();
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
    return true;
}

} // namespace fatline::gui
