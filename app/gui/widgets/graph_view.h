#pragma once

#include "app/gui/widgets/graph_painter.h"

#include <QAbstractScrollArea>

namespace fatline::gui {

/// The job graph. It paints straight from the layout: a scene of 10,000 items would take too long to rebuild.
class GraphView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit GraphView(JobBoard& board);

    const GraphLayout& graph() const { return m_layout; }
    qreal zoom() const { return m_zoom; }
    /// Where a rectangle of the layout is in the viewport.
    QRect onScreen(const QRectF& rect) const { return toViewport().mapRect(rect).toRect(); }

    void zoomBy(qreal factor);
    void fit();
    void setAllExpanded(bool expanded);
    void setEmptyText(const QString& text);
    QByteArray svg() const { return painter().svg(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    GraphPainter painter() const { return {m_layout, m_board, font()}; }
    QTransform toViewport() const;
    void layOut();
    void setZoom(qreal zoom, const QPointF& anchor = {});
    void fitWidthUnlessZoomed();
    int selectedNode() const;
    int nodeAt(const QPointF& point) const;
    int rowAt(const QPointF& point) const;
    void selectNode(int node);
    void moveSelection(const QPointF& direction);
    void toggleRow(int row);

    JobBoard& m_board;
    GraphLayout m_layout;
    RowChoices m_expanded;
    qreal m_zoom = 1;
    bool m_isFitted = false; ///< for these jobs and this size, or by the user's own choice
    bool m_isUsersZoom = false;
    QPointF m_dragged;
    QString m_emptyText;
};

} // namespace fatline::gui
