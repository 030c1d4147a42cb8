#pragma once

#include "app/gui/models/timeline.h"

#include <QWidget>

namespace fatline::gui {

/// A lane for each worker, and a bar for each job.
class TimelineChart : public QWidget {
    Q_OBJECT

public:
    explicit TimelineChart(JobBoard& board);

    void setTimeline(Timeline timeline);
    const Timeline& timeline() const { return m_timeline; }
    QRectF barOf(const Timeline::Span& span) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF plot() const;
    qreal laneHeight() const;
    const Timeline::Span* spanAt(const QPointF& point) const;
    void paintAxes(QPainter& painter) const;

    JobBoard& m_board;
    Timeline m_timeline;
};

} // namespace fatline::gui
