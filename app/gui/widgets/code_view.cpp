#include "app/gui/widgets/code_view.h"

#include "app/gui/widgets/theme.h"

#include <QPainter>
#include <QTextBlock>

namespace fatline::gui {

CodeView::CodeView(QWidget* parent, QTextDocument* document) : QPlainTextEdit(parent), m_margin(new QWidget(this)) {
    if (document) {
        document->setDefaultFont(codeFont());
        setDocument(document);
    } else {
        setUndoRedoEnabled(false);
    }
    m_highlighter = std::make_unique<Highlighter>(*this);
    setFont(codeFont());
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_margin->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::placeMargin);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
    m_loader.callOnTimeout(this, &CodeView::appendSlice);
}

void CodeView::showText(const QString& text, Language language) {
    clear();
    setLanguage(language);
    m_text = text;
    m_loaded = 0;
    m_loader.start(0);
    appendSlice();
    moveCursor(QTextCursor::Start);
}

void CodeView::appendSlice() {
    const qsizetype lineEnd = m_text.indexOf('\n', m_loaded + 64 * 1024);
    const qsizetype end = lineEnd < 0 ? m_text.size() : lineEnd + 1;
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(m_text.sliced(m_loaded, end - m_loaded));
    m_loaded = end;
    if (m_loaded == m_text.size()) {
        m_loader.stop();
        m_text.clear();
    }
}

void CodeView::goToLine(int line, int column) {
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column, 1, block.length()) - 1);
    setTextCursor(cursor);
    centerCursor();
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeMargin();
}

void CodeView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && m_highlighter)
        m_highlighter->restart();
    if (event->type() == QEvent::FontChange)
        placeMargin();
    QPlainTextEdit::changeEvent(event);
}

bool CodeView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_margin && event->type() == QEvent::Paint)
        paintMargin();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::placeMargin() {
    const int digits = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100)));
    const int width = fontMetrics().height() + digits + 12;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(contentsRect().x(), contentsRect().y(), width, contentsRect().height());
}

void CodeView::paintMargin() {
    QPainter painter(m_margin);
    painter.fillRect(m_margin->rect(), theme().inset);
    if (document()->isEmpty())
        return;
    const int side = fontMetrics().height();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > m_margin->height())
            break;
        const int line = block.blockNumber() + 1;
        painter.setPen(block == textCursor().block() ? theme().text : theme().muted);
        painter.drawText(0, top, m_margin->width() - 6, side, Qt::AlignRight, QString::number(line));
        paintMark(painter, QRect(3, top, side, side), line);
    }
}

} // namespace fatline::gui
