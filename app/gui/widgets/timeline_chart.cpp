#include "app/gui/widgets/timeline_chart.h"

#include "app/gui/models/job_text.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/flat_style.h"
#include "app/gui/widgets/theme.h"
#include "core/support/path.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace fatline::gui {

namespace {

using Span = Timeline::Span;

/// The least of 1, 2, 5, 10, 20… that is no less than `least`.
qint64 roundStep(qreal least) {
    for (qint64 power = 1;; power *= 10)
        for (const int digit : {1, 2, 5})
            if (digit * power >= least)
                return digit * power;
}

} // namespace

TimelineChart::TimelineChart(JobBoard& board) : m_board(board) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(90);
    connect(&board, &JobBoard::selectionChanged, this, qOverload<>(&QWidget::update));
}

void TimelineChart::setTimeline(Timeline timeline) {
    m_timeline = std::move(timeline);
    update();
}

QRectF TimelineChart::plot() const {
    return QRectF(rect()).adjusted(3 * fontMetrics().averageCharWidth() + 14, fontMetrics().height() + 12, -14, -6);
}

qreal TimelineChart::laneHeight() const {
    return std::min(plot().height() / m_timeline.workers, 3.2 * fontMetrics().height());
}

QRectF TimelineChart::barOf(const Span& span) const {
    const qreal scale = plot().width() / std::max<qint64>(m_timeline.length.count(), 1);
    return {plot().left() + span.start.count() * scale, plot().top() + span.worker * laneHeight(),
            std::max(span.duration.count() * scale, 1.0), laneHeight() * 0.88};
}

const Span* TimelineChart::spanAt(const QPointF& point) const {
    const auto found = llvm::find_if(m_timeline.spans, [&](const Span& span) { return barOf(span).contains(point); });
    return found == m_timeline.spans.end() ? nullptr : &*found;
}

void TimelineChart::paintAxes(QPainter& painter) const {
    const qreal length = std::max<qint64>(m_timeline.length.count(), 1);
    const qint64 step = roundStep(length * 80 / std::max(plot().width(), 80.0));
    for (qint64 time = 0; time <= length; time += step) {
        const qreal x = plot().left() + time * plot().width() / length;
        painter.fillRect(QRectF(x, plot().top() - 4, 1, laneHeight() * m_timeline.workers + 4), theme().border);
        painter.setPen(theme().muted);
        if (x + 24 < width())
            painter.drawText(QRectF(x - 40, 0, 80, plot().top()), Qt::AlignCenter,
                             time ? formatDuration(Timeline::Duration(time)) : "0");
    }
    const unsigned every = std::ceil(fontMetrics().height() / laneHeight());
    for (unsigned worker = 0; worker < m_timeline.workers; worker += every)
        painter.drawText(QRectF(0, plot().top() + worker * laneHeight(), plot().left() - 8, laneHeight() * 0.88),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, QString::number(worker + 1));
}

void TimelineChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (m_timeline.spans.empty()) {
        painter.setPen(theme().muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("After a build that runs jobs, this shows where the time went."));
        return;
    }
    paintAxes(painter);
    const Job* selected = m_board.selected();
    for (const Span& span : m_timeline.spans) {
        const QRectF bar = barOf(span);
        const std::optional<Vendor> vendor = vendorOf(*span.job);
        const QColor fill = vendor ? theme().vendor(*vendor) : theme().window;
        const QColor outline = selected && selected->id == span.job->id ? theme().link
                               : span.status == JobStatus::Failed       ? theme().error
                                                                        : theme().border;
        if (bar.width() < 4)
            painter.fillRect(bar, outline);
        else
            drawCard(painter, bar, fill, outline, 2);
        if (span.isCritical)
            painter.fillRect(QRectF(bar.left(), bar.bottom() - 3, bar.width(), 3), theme().warning);
        if (bar.width() < 36 || bar.height() < fontMetrics().height())
            continue;
        const auto fitted = [&](const QString& text) {
            return fontMetrics().elidedText(text, Qt::ElideRight, bar.width() - 8);
        };
        const QString subject =
            span.job->source.empty() ? JobText::stage(span.job->stage) : toQt(fileName(span.job->source));
        const QString side = dotted({JobText::side(*span.job), span.node});
        painter.setPen(theme().text);
        painter.drawText(bar.adjusted(4, 0, 0, -2), Qt::AlignVCenter,
                         bar.height() > 2.2 * fontMetrics().height() ? fitted(subject) + "\n" + fitted(side)
                                                                     : fitted(dotted({subject, side})));
    }
}

void TimelineChart::mousePressEvent(QMouseEvent* event) {
    if (const Span* span = spanAt(event->position()))
        m_board.select(span->job->id);
}

void TimelineChart::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (step == 0 || m_timeline.spans.empty())
        return QWidget::keyPressEvent(event);
    std::vector<Span> spans = m_timeline.spans;
    llvm::sort(spans, [](const Span& a, const Span& b) { return std::tie(a.start, a.job) < std::tie(b.start, b.job); });
    const Job* selected = m_board.selected();
    const auto at = llvm::find_if(spans, [&](const Span& span) { return selected && span.job->id == selected->id; });
    m_board.select(spans[std::clamp<ptrdiff_t>(at - spans.begin() + step, 0, std::ssize(spans) - 1)].job->id);
}

bool TimelineChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const Span* span = spanAt(help->pos()))
        text = JobText::title(*span->job) + "\n" +
               dotted({span->node, formatDuration(span->duration), toQt(formatBytes(span->peakMemory)),
                       span->isCritical ? tr("on the critical path") : QString()});
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

} // namespace fatline::gui
