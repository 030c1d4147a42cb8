#include "app/gui/widgets/graph_painter.h"

#include "app/gui/models/job_text.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/theme.h"
#include "core/support/path.h"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>
#include <QSvgGenerator>

#include <set>

namespace fatline::gui {
namespace {

using Style = GraphLayout::Edge::Style;

constexpr qreal smallestReadableZoom = 0.35;

void drawElided(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& colour,
                Qt::Alignment alignment = Qt::AlignLeft) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, alignment | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, rect.width()));
}

/// A shape as well as a colour, so that neither has to be told from the other alone.
std::pair<QString, QColor> symbolOf(Mark mark) {
    switch (mark) {
    case Mark::UpToDate: return {"✓", theme().muted};
    case Mark::Cached: return {"↺", theme().success};
    case Mark::Ran: return {"✓", theme().success};
    case Mark::WillRun: return {"○", theme().link};
    case Mark::Skipped: return {"–", theme().muted};
    case Mark::Warned: return {"⚠", theme().warning};
    case Mark::Running: return {"▶", theme().link};
    case Mark::Failed: return {"✕", theme().error};
    case Mark::Unknown: break;
    }
    return {};
}

QPainterPath curve(const QRectF& from, const QRectF& to, qreal gap) {
    const QPointF end(to.left(), to.center().y());
    if (from.left() == to.left()) {
        QPainterPath loop({from.left(), from.center().y()});
        loop.cubicTo(loop.currentPosition() - QPointF(gap / 2, 0), end - QPointF(gap / 2, 0), end);
        return loop;
    }
    QPainterPath path({from.right(), from.center().y()});
    if (to.left() - gap > from.right())
        path.lineTo(to.left() - gap, from.center().y());
    const QPointF bend(gap * 0.6, 0);
    path.cubicTo(path.currentPosition() + bend, end - bend, end);
    return path;
}

} // namespace

GraphPainter::GraphPainter(const GraphLayout& layout, const JobBoard& board, const QFont& font)
    : m_layout(layout), m_board(board), m_bold(font), m_small(font), m_unit(QFontMetricsF(font).height()) {
    m_bold.setBold(true);
    m_bold.setPointSizeF(font.pointSizeF() * 0.92);
    m_small.setPointSizeF(font.pointSizeF() * 0.88);
}

void GraphPainter::paint(QPainter& painter, const QRectF& area, int selected) const {
    painter.fillRect(area, theme().surface);
    painter.setRenderHint(QPainter::Antialiasing);
    paintEdges(painter, area, selected);
    paintHeadings(painter, area);
    for (const auto& [index, node] : llvm::enumerate(m_layout.nodes))
        if (node.rect.intersects(area))
            paintNode(painter, node, static_cast<int>(index) == selected);
}

QByteArray GraphPainter::svg() const {
    QBuffer file;
    QSvgGenerator generator;
    generator.setOutputDevice(&file);
    generator.setSize(m_layout.size.toSize());
    generator.setViewBox(QRectF({}, m_layout.size));
    generator.setResolution(96);
    generator.setTitle(tr("Job graph"));
    QPainter painter(&generator);
    paint(painter, generator.viewBoxF(), -1);
    painter.end();
    return file.data();
}

void GraphPainter::paintEdges(QPainter& painter, const QRectF& area, int selected) const {
    painter.setBrush(Qt::NoBrush);
    for (const bool highlighted : {false, true}) {
        painter.setPen(highlighted ? QPen(theme().link, 1.6) : QPen(QColor(theme().isDark ? 0x5a6372 : 0xaab1bd), 1));
        std::set<std::array<qreal, 4>> lines; // thousands of edges share a few of them
        for (const GraphLayout::Edge& edge : m_layout.edges) {
            if (highlighted ? edge.from != selected && edge.to != selected : edge.style == Style::Quiet)
                continue;
            const QRectF &from = m_layout.nodes[edge.from].rect, &to = m_layout.nodes[edge.to].rect;
            const qreal fromY = from.center().y(), toY = to.center().y();
            if (std::max(fromY, toY) < area.top() || std::min(fromY, toY) > area.bottom())
                continue;
            const qreal bandTop =
                llvm::partition_point(m_layout.bands, [&](const auto& band) { return band.heading.top() < toY; })[-1]
                    .heading.top();
            const bool entersTarget = fromY < bandTop;
            if (edge.style == Style::Curve && !entersTarget && std::abs(fromY - toY) < 40 * m_unit) {
                painter.drawPath(curve(from, to, m_layout.gap));
                continue;
            }
            const auto inside = [&](qreal y) { return std::clamp(y, area.top() - 4, area.bottom() + 4); };
            const qreal x = to.left() - m_layout.gap / 2;
            // Into another target it crosses just above that target's heading, where there are no nodes.
            const qreal exit = entersTarget ? from.right() + m_layout.gap / 2 : x;
            const qreal crossing = inside(entersTarget ? bandTop - 0.4 * m_unit : fromY);
            lines.insert({from.right(), inside(fromY), exit, inside(fromY)});
            lines.insert({exit, inside(fromY), exit, crossing});
            lines.insert({exit, crossing, x, crossing});
            lines.insert({x, crossing, x, inside(toY)});
            lines.insert({x, inside(toY), to.left(), inside(toY)});
        }
        for (const auto& [x1, y1, x2, y2] : lines)
            painter.drawLine(QLineF(x1, y1, x2, y2));
    }
}

void GraphPainter::paintHeadings(QPainter& painter, const QRectF& area) const {
    for (const GraphLayout::Band& band : m_layout.bands) {
        const QRectF strip(area.left(), band.heading.top(), area.width(), band.heading.height());
        painter.fillRect(strip, theme().window);
        drawElided(painter, band.heading, toQt(band.target), m_bold, theme().text);
    }
    for (const GraphLayout::Column& column : m_layout.columns)
        drawElided(painter, column.heading, JobText::stage(column.stage), m_small, theme().muted, Qt::AlignHCenter);
    QFont plain = m_bold;
    plain.setBold(false);
    for (const GraphLayout::Row& row : m_layout.rows) {
        if (!row.label.intersects(area))
            continue;
        drawElided(painter, row.label, row.isExpanded ? "▾" : "▸", plain, theme().muted);
        drawElided(painter, row.label.adjusted(0.8 * m_unit, 0, 0, 0),
                   row.source.empty() ? tr("Shared headers") : toQt(fileName(row.source)), plain, theme().text);
    }
}

const Job& GraphPainter::leadingJob(const GraphLayout::Node& node) const {
    return m_board
        .jobs()[std::ranges::max(node.jobs, {}, [&](int job) { return m_board.markOf(m_board.jobs()[job]); })];
}

std::pair<QString, QString> GraphPainter::captions(const GraphLayout::Node& node) const {
    const Job& job = m_board.jobs()[node.jobs.front()];
    if (node.jobs.size() > 1) {
        std::set<QString> sides;
        for (const int each : node.jobs)
            sides.insert(JobText::side(m_board.jobs()[each]));
        return {tr("%1 jobs").arg(node.jobs.size()), sides.size() == 1 ? *sides.begin() : toQt(job.tool)};
    }
    const bool makesFile = job.arch.empty() && (job.stage == Stage::Link || job.stage == Stage::Archive) &&
                           job.parent.empty() && !job.outputs.empty();
    return {makesFile ? toQt(fileName(job.outputs.front())) : JobText::side(job), JobText::work(job)};
}

void GraphPainter::paintNode(QPainter& painter, const GraphLayout::Node& node, bool isSelected) const {
    const Job& job = leadingJob(node);
    const Mark mark = m_board.markOf(job);
    std::optional<Vendor> vendor = vendorOf(job);
    for (const int other : node.jobs)
        if (vendorOf(m_board.jobs()[other]) != vendor)
            vendor.reset();

    const auto [symbol, colour] = symbolOf(mark);
    const bool standsOut = isSelected || mark == Mark::Failed || mark == Mark::Running;
    QPen outline(standsOut ? (isSelected ? theme().link : colour) : theme().border, standsOut ? 1.8 : 1);
    if (job.predicted)
        outline = QPen(standsOut ? outline.color() : theme().muted, outline.widthF(), Qt::DashLine);
    painter.setPen(outline);
    painter.setBrush(vendor ? theme().vendor(*vendor) : theme().surface);
    painter.drawRoundedRect(node.rect.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    if (painter.transform().m11() < smallestReadableZoom)
        return;

    QRectF upper = node.rect.adjusted(0.5 * m_unit, 0.2 * m_unit, -0.4 * m_unit, -0.2 * m_unit);
    upper.setHeight(upper.height() / 2);
    const QRectF lower = upper.translated(0, upper.height());
    QString state = symbol;
    if (const BuildEvent* event = m_board.lastEvent(job.id);
        event && node.jobs.size() == 1 && event->duration.count() > 0 && (mark == Mark::Ran || mark == Mark::Warned))
        state += " " + formatDuration(event->duration);
    const auto [title, subtitle] = captions(node);
    const qreal stateWidth = QFontMetricsF(m_small).horizontalAdvance(state + " ");
    drawElided(painter, upper, title, m_bold, theme().text);
    drawElided(painter, lower.adjusted(0, 0, -stateWidth, 0), subtitle, m_small, theme().muted);
    drawElided(painter, lower, state, m_small, colour, Qt::AlignRight);
}

} // namespace fatline::gui
