#pragma once

#include "app/gui/models/graph_layout.h"
#include "app/gui/models/job_board.h"

#include <QCoreApplication>
#include <QFontMetricsF>

class QPainter;

namespace fatline::gui {

/// Draws a laid-out job graph, on the screen or into a file.
class GraphPainter {
    Q_DECLARE_TR_FUNCTIONS(GraphPainter)

public:
    GraphPainter(const GraphLayout& layout, const JobBoard& board, const QFont& font);

    /// Only what touches `area`. `selected` is a node, or -1.
    void paint(QPainter& painter, const QRectF& area, int selected) const;
    QByteArray svg() const;

    /// The job of a node whose state is the most worth showing.
    const Job& leadingJob(const GraphLayout::Node& node) const;

private:
    void paintEdges(QPainter& painter, const QRectF& area, int selected) const;
    void paintHeadings(QPainter& painter, const QRectF& area) const;
    void paintNode(QPainter& painter, const GraphLayout::Node& node, bool isSelected) const;
    std::pair<QString, QString> captions(const GraphLayout::Node& node) const;

    const GraphLayout& m_layout;
    const JobBoard& m_board;
    QFont m_bold, m_small;
    qreal m_unit;
};

} // namespace fatline::gui
