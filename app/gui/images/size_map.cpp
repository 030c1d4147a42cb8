#include "app/gui/images/size_map.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <numeric>

namespace fatline::gui {
namespace {

template <typename Tile>
void place(std::vector<Tile>& tiles, const QRectF& area) {
    std::erase_if(tiles, [](const Tile& tile) { return tile.bytes == 0; });
    std::vector<double> weights;
    for (const Tile& tile : tiles)
        weights.push_back(static_cast<double>(tile.bytes));
    for (auto&& [tile, rectangle] : llvm::zip(tiles, squarify(weights, area)))
        tile.area = rectangle;
}

} // namespace

std::vector<QRectF> squarify(const std::vector<double>& weights, QRectF area) {
    std::vector<QRectF> rectangles;
    double remaining = std::accumulate(weights.begin(), weights.end(), 0.0);
    while (rectangles.size() < weights.size() && !area.isEmpty()) {
        // A strip along the shorter side takes weights for as long as its least square rectangle improves.
        const size_t first = rectangles.size();
        const bool isUpright = area.width() >= area.height();
        const double length = isUpright ? area.height() : area.width();
        const double depth = isUpright ? area.width() : area.height();
        const auto worstShape = [&](double sum, double last) {
            const double thickness = depth * sum / remaining;
            return std::max(length * std::max(weights[first], last) / sum / thickness,
                            thickness / (length * std::min(weights[first], last) / sum));
        };
        size_t end = first + 1;
        double sum = weights[first];
        while (end < weights.size() &&
               worstShape(sum + weights[end], weights[end]) <= worstShape(sum, weights[end - 1]))
            sum += weights[end++];

        const double thickness = depth * sum / remaining;
        double along = 0;
        for (size_t index = first; index < end; ++index) {
            const double extent = length * weights[index] / sum;
            rectangles.push_back(isUpright ? QRectF(area.left(), area.top() + along, thickness, extent)
                                           : QRectF(area.left() + along, area.top(), extent, thickness));
            along += extent;
        }
        area.adjust(isUpright ? thickness : 0, isUpright ? 0 : thickness, 0, 0);
        remaining -= sum;
    }
    rectangles.resize(weights.size());
    return rectangles;
}

SizeMap::SizeMap() {
    named(this, "sizeMap", tr("Picture of sizes by arch and kernel"));
    setMinimumSize(120, 80);
}

void SizeMap::showSizes(const ShownFile& shown, std::shared_ptr<const SizeTree> tree) {
    m_shown = shown;
    m_tree = std::move(tree);
    m_opened.clear();
    if (m_tree)
        m_opened.push_back(&m_tree->file);
    arrange();
}

void SizeMap::showAsStored(bool asStored) {
    m_asStored = asStored;
    arrange();
}

void SizeMap::arrange() {
    m_tiles.clear();
    update();
    if (m_opened.empty())
        return;
    const SizeBox& box = *m_opened.back();
    m_tiles.push_back({&box, m_asStored ? box.storedSize : box.size, QRectF(rect()).adjusted(3, 3, -3, -3), true});
    arrangeParts(box, m_tiles.back().area.adjusted(2, fontMetrics().height() + 4, -2, -2));
    QStringList titles;
    for (const Tile& tile : m_tiles)
        if (tile.box >= box.parts.data() && tile.box < box.parts.data() + box.parts.size())
            titles << title(tile);
    setAccessibleDescription(titles.join('\n'));
}

void SizeMap::arrangeParts(const SizeBox& box, const QRectF& area) {
    constexpr double smallestTile = 40;
    const auto bytesOf = [&](const SizeBox& each) { return m_asStored ? each.storedSize : each.size; };
    const double pixelsPerByte =
        area.width() * area.height() / static_cast<double>(std::max<uint64_t>(bytesOf(box), 1));
    std::vector<Tile> tiles(1);
    for (const SizeBox& part : box.parts) {
        if (static_cast<double>(bytesOf(part)) * pixelsPerByte < smallestTile)
            tiles.front().bytes += bytesOf(part);
        else
            tiles.push_back({&part, bytesOf(part)});
    }
    std::ranges::sort(tiles, std::greater(), [](const Tile& tile) { return std::pair(tile.bytes, tile.box); });
    place(tiles, area);
    const int line = fontMetrics().height();
    for (Tile& tile : tiles) {
        const QRectF inside = tile.area.adjusted(3, line + 4, -3, -3);
        tile.showsParts = tile.box && !tile.box->parts.empty() && inside.height() > line && inside.width() > line * 2;
        m_tiles.push_back(tile);
        if (tile.showsParts)
            arrangeParts(*tile.box, inside);
    }
}

QString SizeMap::title(const Tile& tile) const {
    constexpr size_t longestName = 500;
    QStringList names;
    if (&tile == &m_tiles.front())
        for (const SizeBox* box : m_opened)
            names << (box->kind == SizeBox::Kind::File ? nameOf(toQt(box->name)) : toQt(box->name));
    else
        names << (tile.box ? toQt(tile.box->name.substr(0, longestName)) : tr("Smaller parts"));
    const QString bytes = KernelText::bytes(tile.bytes);
    return tile.showsParts ? dotted({names.join(" › "), bytes}) : names.front() + '\n' + bytes;
}

void SizeMap::paintTile(QPainter& painter, const Tile& tile) const {
    using Kind = SizeBox::Kind;
    const Theme& colours = theme();
    const QRectF area = tile.area.adjusted(0.5, 0.5, -0.5, -0.5);
    if (area.isEmpty())
        return;
    const Kind kind = tile.box ? tile.box->kind : Kind::Rest;
    QColor fill = kind == Kind::Kernel && tile.box->kernel.code.duplicates > 0 ? colours.warning
                  : kind == Kind::Kernel || kind == Kind::Family               ? colours.accent
                                                                               : colours.muted;
    fill.setAlpha(kind == Kind::Kernel ? 95 : kind == Kind::File || kind == Kind::Rest ? 20 : 45);
    painter.fillRect(area, colours.surface);
    painter.fillRect(area, kind == Kind::Arch
                               ? colours.vendor(m_shown.kernels->columns.all[tile.box->column.value_or(0)].vendor)
                               : fill);

    const QFontMetrics metrics = fontMetrics();
    QRectF line = area.adjusted(3, 2, -3, 0);
    if (line.width() < metrics.averageCharWidth() * 5)
        return;
    painter.setPen(kind == Kind::Rest ? colours.muted : colours.text);
    for (const QString& text : title(tile).split('\n')) {
        if (line.height() >= metrics.height())
            painter.drawText(line, Qt::TextSingleLine, metrics.elidedText(text, Qt::ElideRight, int(line.width())));
        line.adjust(0, metrics.height(), 0, 0);
    }
}

void SizeMap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().surface);
    for (const Tile& tile : m_tiles)
        paintTile(painter, tile);
}

void SizeMap::resizeEvent(QResizeEvent*) {
    arrange();
}

const SizeMap::Tile* SizeMap::tileAt(QPointF point) const {
    for (const Tile& tile : llvm::reverse(m_tiles))
        if (tile.area.contains(point))
            return &tile;
    return nullptr;
}

void SizeMap::mousePressEvent(QMouseEvent* event) {
    const Tile* tile = tileAt(event->position());
    if (!tile || !tile->box)
        return;
    const SizeBox& box = *tile->box;
    if (box.kind == SizeBox::Kind::Kernel) {
        emit kernelChosen(m_shown.kernels->rows[box.kernel.row].cell(box.column.value_or(0)).front());
        return;
    }
    if (&box == m_opened.back() && m_opened.size() > 1)
        m_opened.pop_back();
    else if (&box != m_opened.back() && !box.parts.empty())
        m_opened.push_back(&box);
    arrange();
}

bool SizeMap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Tile* tile = tileAt(help->pos());
    QString text = tile ? title(*tile) : QString();
    if (tile && tile->box && tile->box->kernel.code.duplicates > 0)
        text += '\n' + tr("Copies in other translation units: %1").arg(tile->box->kernel.code.duplicates);
    QToolTip::showText(help->globalPos(), tile ? plainToolTip(text) : text, this);
    return true;
}

} // namespace fatline::gui
