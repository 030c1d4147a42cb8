#include "app/gui/editor/source_editor.h"

#include "app/gui/editor/text_commands.h"
#include "app/gui/models/preferences.h"
#include "app/gui/models/problems_model.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/theme.h"

#include <QCompleter>
#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace fatline::gui {

SourceEditor::SourceEditor(TextFile& file) : CodeView(nullptr, file.document()), m_file(file) {
    setReadOnly(false);
    setTextInteractionFlags(Qt::TextEditorInteraction);
    setLanguage(languageOfFile(file.path()));
    applyPreferences();
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SourceEditor::decorate);
    connect(this, &QPlainTextEdit::blockCountChanged, this, [this] { setLineNotes({}); });
}

void SourceEditor::applyPreferences() {
    QFont font = codeFont();
    font.setPointSizeF(std::max(font.pointSizeF() + preferences::get(preferences::zoom), 4.0));
    setFont(font);
    m_indent = preferences::indentWidth();
    setTabStopDistance(m_indent * QFontMetricsF(font).horizontalAdvance(' '));
}

void SourceEditor::setCompleter(QCompleter* completer) {
    m_completer = completer;
    completer->setWidget(this);
}

void SourceEditor::setLiveProblems(std::vector<Problem> problems) {
    m_liveProblems = std::move(problems);
    std::ranges::sort(m_liveProblems, {},
                      [](const Problem& each) { return std::pair(each.severity, each.place.position()); });
    decorate();
    update();
}

void SourceEditor::setInactiveCode(const QList<QTextCursor>& ranges) {
    m_inactive = ranges;
    decorate();
}

void SourceEditor::setLineNotes(std::map<int, LineNote> notes) {
    m_notes = std::move(notes);
    decorate();
    viewport()->update();
}

void SourceEditor::setProblems(const Diagnostics& problems) {
    m_problems.clear();
    for (const Diagnostic& problem : llvm::ArrayRef(problems).take_front(mostMarks)) {
        QTextCursor place(document());
        place.setPosition(m_file.positionOf(problem.location.line, problem.location.column));
        place.movePosition(QTextCursor::EndOfWord, QTextCursor::KeepAnchor);
        if (!place.hasSelection())
            place.movePosition(place.atBlockEnd() && !place.atBlockStart() ? QTextCursor::Left
                                                                           : QTextCursor::EndOfBlock,
                               QTextCursor::KeepAnchor);
        m_problems.push_back({place, problem.severity, fullText(problem)});
    }
    decorate();
    update();
}

void SourceEditor::goTo(const SourceLocation& location) {
    const int position = m_file.positionOf(location.line, location.column);
    goToLine(location.line, position - document()->findBlock(position).position() + 1);
}

void SourceEditor::returnTo(int line, int column, int top) {
    goToLine(line, column);
    // Once it has its size.
    QTimer::singleShot(0, this, [this, top] { verticalScrollBar()->setValue(top); });
}

void SourceEditor::toggleComment() {
    const Language language = languageOfFile(m_file.path());
    gui::toggleComment(textCursor(), language == Language::GpuCpp || language == Language::Ptx ? "//" : "#");
}

void SourceEditor::goToMatchingBracket() {
    QTextCursor cursor = textCursor();
    if (const auto brackets = bracketsAt(cursor)) {
        cursor.setPosition(brackets->second);
        setTextCursor(cursor);
    }
}

const SourceEditor::Problem* SourceEditor::problemOn(int line) const {
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    for (const Problem& each : llvm::concat<const Problem>(m_problems, m_liveProblems))
        if (block.contains(each.place.selectionStart()))
            return &each;
    return nullptr;
}

void SourceEditor::decorate() {
    QTextEdit::ExtraSelection currentLine{textCursor()};
    currentLine.cursor.clearSelection();
    currentLine.format.setBackground(m_notes.empty() ? theme().window : theme().selection);
    currentLine.format.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> selections{currentLine};
    for (const QTextCursor& range : std::as_const(m_inactive))
        selections.emplace_back(QTextEdit::ExtraSelection{range})
            .format.setForeground(palette().color(QPalette::Disabled, QPalette::Text));
    if (const auto brackets = bracketsAt(textCursor()))
        for (const int position : {brackets->first, brackets->second}) {
            QTextEdit::ExtraSelection& bracket =
                selections.emplace_back(QTextEdit::ExtraSelection{QTextCursor(document())});
            bracket.cursor.setPosition(position);
            bracket.cursor.setPosition(position + 1, QTextCursor::KeepAnchor);
            bracket.format.setBackground(theme().border);
        }
    for (const Problem& problem : llvm::concat<const Problem>(m_problems, m_liveProblems)) {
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
    for (QTextBlock block = firstVisibleBlock();
         block.isValid() && !(m_problems.empty() && m_liveProblems.empty() && m_notes.empty()); block = block.next()) {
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

void SourceEditor::breakLine() {
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    const auto indented = std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); });
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    cursor.insertText("\n" + line.left(indented - line.begin()));
    if (line.trimmed().endsWith('{'))
        cursor.insertText(indentationAt(cursor, m_indent));
    cursor.endEditBlock();
    setTextCursor(cursor);
}

void SourceEditor::goHome(QTextCursor::MoveMode mode) {
    QTextCursor cursor = textCursor();
    const QString line = cursor.block().text();
    const auto indent = static_cast<int>(line.indexOf(line.trimmed()));
    cursor.setPosition(cursor.block().position() + (cursor.positionInBlock() == indent ? 0 : indent), mode);
    setTextCursor(cursor);
}

void SourceEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool isCompleting = m_completer && m_completer->popup()->isVisible();
    if (isCompleting && (isEnter || key == Qt::Key_Tab || key == Qt::Key_Escape))
        return event->ignore();
    const int revision = document()->revision();
    const QTextCursor cursor = textCursor();
    if (key == Qt::Key_Backtab || (key == Qt::Key_Tab && cursor.hasSelection()))
        shiftLines(cursor, key == Qt::Key_Tab, m_indent);
    else if (key == Qt::Key_Tab && event->modifiers() == Qt::NoModifier)
        insertPlainText(indentationAt(cursor, m_indent));
    else if (isEnter)
        breakLine();
    else if (event->matches(QKeySequence::MoveToStartOfLine) || event->matches(QKeySequence::SelectStartOfLine))
        goHome(event->matches(QKeySequence::SelectStartOfLine) ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
    else if (event->text() == "}" && cursor.atBlockEnd() && !cursor.hasSelection() &&
             cursor.block().text().trimmed().isEmpty())
        closeBlock();
    else
        CodeView::keyPressEvent(event);
    const bool hasTyped = revision != document()->revision() && !event->modifiers().testFlag(Qt::ControlModifier);
    if (hasTyped && (isCompleting || (key != Qt::Key_Backspace && key != Qt::Key_Delete)))
        emit typed();
    else if (isCompleting && cursor != textCursor())
        m_completer->popup()->hide();
}

void SourceEditor::closeBlock() {
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    cursor.insertText("}");
    if (const auto brackets = bracketsAt(cursor)) {
        const QString opening = document()->findBlock(brackets->second).text();
        cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
        cursor.insertText(opening.left(opening.indexOf(opening.trimmed())) + '}');
    }
    cursor.endEditBlock();
}

void SourceEditor::mouseReleaseEvent(QMouseEvent* event) {
    CodeView::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::ControlModifier && !textCursor().hasSelection())
        emit definitionWanted();
}

void SourceEditor::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() == Qt::ControlModifier && event->angleDelta().y() != 0)
        emit zoomWanted(event->angleDelta().y() > 0 ? 1 : -1);
    else
        CodeView::wheelEvent(event);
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
    if (const QTextCursor place = cursorForPosition(help->pos()); !place.atBlockEnd())
        emit hovered(place, help->globalPos(), text);
    return true;
}

} // namespace fatline::gui
