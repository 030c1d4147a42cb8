#include "app/gui/widgets/graph_view.h"

#include "app/gui/models/job_text.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/theme.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace fatline::gui {

GraphView::GraphView(JobBoard& board) : m_board(board) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    horizontalScrollBar()->setSingleStep(24);
    verticalScrollBar()->setSingleStep(24);
    connect(&board, &JobBoard::jobsChanged, this, &GraphView::layOut);
    connect(&board, &JobBoard::statesChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&board, &JobBoard::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    layOut();
}

void GraphView::layOut() {
    m_layout = layOutGraph(m_board.plan().graph, m_board.shownJobs(), m_expanded, fontMetrics().height());
    if (m_board.plan().folder.empty())
        m_isFitted = false;
    fitWidthUnlessZoomed();
}

void GraphView::fitWidthUnlessZoomed() {
    const bool fits = !m_isFitted && !m_isUsersZoom && !m_layout.nodes.empty();
    m_isFitted = m_isFitted || fits;
    setZoom(fits ? std::clamp((width() - 12) / m_layout.size.width(), 0.8, 1.0) : m_zoom);
}

QTransform GraphView::toViewport() const {
    return QTransform::fromTranslate(-horizontalScrollBar()->value(), -verticalScrollBar()->value())
        .scale(m_zoom, m_zoom);
}

void GraphView::setZoom(qreal zoom, const QPointF& anchor) {
    const QPointF held = toViewport().inverted().map(anchor);
    m_zoom = std::clamp(zoom, 0.2, 3.0);
    const QSize view = viewport()->size();
    const QSize beyond = (m_layout.size * m_zoom).toSize() - view;
    horizontalScrollBar()->setPageStep(view.width());
    verticalScrollBar()->setPageStep(view.height());
    horizontalScrollBar()->setRange(0, std::max(beyond.width(), 0));
    verticalScrollBar()->setRange(0, std::max(beyond.height(), 0));
    horizontalScrollBar()->setValue(qRound(held.x() * m_zoom - anchor.x()));
    verticalScrollBar()->setValue(qRound(held.y() * m_zoom - anchor.y()));
    viewport()->update();
}

void GraphView::zoomBy(qreal factor) {
    m_isUsersZoom = true;
    setZoom(m_zoom * factor, viewport()->rect().center());
}

void GraphView::fit() {
    if (m_layout.nodes.empty())
        return;
    m_isUsersZoom = true;
    // A graph too tall to be read whole is fitted by its width alone.
    const qreal byHeight = height() / m_layout.size.height();
    setZoom(std::min({(width() - 12) / m_layout.size.width(), byHeight < 0.45 ? 1 : byHeight, 1.25}));
}

void GraphView::setAllExpanded(bool expanded) {
    m_expanded = {{"", expanded}};
    layOut();
}

void GraphView::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

int GraphView::selectedNode() const {
    const Job* job = m_board.selected();
    return job ? m_layout.nodeOfJob[job - m_board.jobs().data()] : -1;
}

int GraphView::nodeAt(const QPointF& point) const {
    const QPointF inGraph = toViewport().inverted().map(point);
    const auto found = llvm::find_if(m_layout.nodes, [&](const auto& node) { return node.rect.contains(inGraph); });
    return found == m_layout.nodes.end() ? -1 : found - m_layout.nodes.begin();
}

int GraphView::rowAt(const QPointF& point) const {
    const QPointF inGraph = toViewport().inverted().map(point);
    const auto found = llvm::find_if(m_layout.rows, [&](const auto& row) { return row.label.contains(inGraph); });
    return found == m_layout.rows.end() ? -1 : found - m_layout.rows.begin();
}

void GraphView::selectNode(int node) {
    const Job& job = painter().leadingJob(m_layout.nodes[node]);
    m_board.select(job.id);
    const QRect rect = onScreen(m_layout.nodes[node].rect).adjusted(-8, -8, 8, 8);
    const auto reveal = [](QScrollBar* bar, int from, int to, int extent) {
        bar->setValue(bar->value() + std::min(from, std::max(to - extent, 0)));
    };
    reveal(horizontalScrollBar(), rect.left(), rect.right(), viewport()->width());
    reveal(verticalScrollBar(), rect.top(), rect.bottom(), viewport()->height());
    setAccessibleDescription(dotted({JobText::title(job), JobText::mark(m_board.markOf(job))}));
    QAccessibleAnnouncementEvent announcement(this, accessibleDescription());
    QAccessible::updateAccessibility(&announcement);
}

void GraphView::moveSelection(const QPointF& direction) {
    const int current = selectedNode();
    if (current < 0)
        return m_layout.nodes.empty() ? void() : selectNode(0);
    int best = current;
    qreal nearest = std::numeric_limits<qreal>::max();
    for (const auto& [index, node] : llvm::enumerate(m_layout.nodes)) {
        const QPointF offset = node.rect.center() - m_layout.nodes[current].rect.center();
        const qreal ahead = QPointF::dotProduct(offset, direction);
        const qreal distance = ahead + 3 * (offset - ahead * direction).manhattanLength();
        if (ahead > 1 && distance < nearest)
            std::tie(best, nearest) = std::pair(index, distance);
    }
    selectNode(best);
}

void GraphView::toggleRow(int row) {
    if (row < 0)
        return;
    m_expanded[m_layout.rows[row].key] = !m_layout.rows[row].isExpanded;
    layOut();
}

void GraphView::paintEvent(QPaintEvent*) {
    QPainter canvas(viewport());
    if (m_layout.nodes.empty()) {
        canvas.setPen(theme().muted);
        canvas.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
        return;
    }
    canvas.setTransform(toViewport());
    painter().paint(canvas, toViewport().inverted().mapRect(QRectF(viewport()->rect())), selectedNode());
}

void GraphView::resizeEvent(QResizeEvent* event) {
    // A scroll bar that comes or goes is no reason to move the nodes.
    if (std::abs(event->size().width() - event->oldSize().width()) > verticalScrollBar()->sizeHint().width())
        m_isFitted = false;
    fitWidthUnlessZoomed();
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    m_dragged = event->position();
    if (event->button() != Qt::LeftButton)
        return;
    if (const int node = nodeAt(event->position()); node >= 0)
        selectNode(node);
    else
        toggleRow(rowAt(event->position()));
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const QPoint moved = (event->position() - std::exchange(m_dragged, event->position())).toPoint();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    const int node = nodeAt(event->position());
    toggleRow(node >= 0 ? m_layout.nodes[node].row : rowAt(event->position()));
}

void GraphView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QAbstractScrollArea::wheelEvent(event);
    m_isUsersZoom = true;
    setZoom(m_zoom * std::pow(1.15, event->angleDelta().y() / 120.0), event->position());
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: return moveSelection({-1, 0});
    case Qt::Key_Right: return moveSelection({1, 0});
    case Qt::Key_Up: return moveSelection({0, -1});
    case Qt::Key_Down: return moveSelection({0, 1});
    case Qt::Key_Return:
    case Qt::Key_Space: return toggleRow(selectedNode() < 0 ? -1 : m_layout.nodes[selectedNode()].row);
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(1.2);
    case Qt::Key_Minus: return zoomBy(1 / 1.2);
    case Qt::Key_0: return fit();
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

bool GraphView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const int node = nodeAt(help->pos()); node >= 0) {
        const Job& job = painter().leadingJob(m_layout.nodes[node]);
        text = dotted({JobText::title(job), JobText::mark(m_board.markOf(job))}) + "\n" + JobText::state(m_board, job);
    } else if (const int row = rowAt(help->pos()); row >= 0) {
        text = toQt(m_layout.rows[row].source);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text.trimmed()), viewport());
    return true;
}

} // namespace fatline::gui
