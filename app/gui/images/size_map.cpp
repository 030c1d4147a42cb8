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

void SizeMap::showSizes(const ShownFile& shown, bool asStored) {
    m_shown = shown;
    m_asStored = asStored;
    arrange();
    QStringList archs;
    for (const Tile& tile : m_tiles)
        if (tile.kind == Tile::Kind::Arch)
            archs << title(tile);
    setAccessibleDescription(archs.join('\n'));
}

void SizeMap::arrange() {
    m_tiles.clear();
    update();
    if (!m_shown.sizes)
        return;
    std::vector<Tile> archs;
    for (const auto& [column, variant] : llvm::enumerate(m_shown.kernels->columns.all))
        archs.push_back({Tile::Kind::Arch, column, m_asStored ? variant.storedSize : variant.size});
    std::ranges::sort(archs, std::greater(), [](const Tile& tile) { return std::pair(tile.bytes, ~tile.column); });
    place(archs, QRectF(rect()).adjusted(3, 3, -3, -3));
    for (const Tile& arch : archs)
        arrangeKernels(arch);
}

void SizeMap::arrangeKernels(Tile arch) {
    constexpr double smallestTile = 14;
    constexpr size_t mostTiles = 600;
    arch.area.adjust(2, 2, -2, -2);
    m_tiles.push_back(arch);
    const QRectF inside = arch.area.adjusted(2, fontMetrics().height() + 4, -2, -2);
    if (inside.isEmpty())
        return;

    const auto bytesOf = [&](const CodeSize& code) { return m_asStored ? code.storedSize : code.size; };
    const double pixelsPerByte = inside.width() * inside.height() / static_cast<double>(arch.bytes);
    const SizeReport::Column& column = m_shown.sizes->columns[arch.column];
    const uint64_t code = bytesOf(column.total);
    uint64_t small = code;
    std::vector<Tile> tiles;
    for (const KernelSize& kernel : llvm::ArrayRef(column.kernels).take_front(mostTiles)) {
        if (static_cast<double>(bytesOf(kernel.code)) * pixelsPerByte < smallestTile)
            break;
        tiles.push_back({Tile::Kind::Kernel, arch.column, bytesOf(kernel.code), kernel});
        small -= tiles.back().bytes;
    }
    tiles.push_back({Tile::Kind::SmallKernels, arch.column, small});
    tiles.push_back({Tile::Kind::NotCode, arch.column, arch.bytes - std::min(code, arch.bytes)});
    std::ranges::sort(tiles, std::greater(), [](const Tile& tile) { return std::pair(tile.bytes, ~tile.kernel.row); });
    place(tiles, inside);
    llvm::append_range(m_tiles, tiles);
}

QString SizeMap::title(const Tile& tile) const {
    const QString bytes = KernelText::bytes(tile.bytes);
    switch (tile.kind) {
    case Tile::Kind::Arch: return dotted({toQt(m_shown.kernels->columns.all[tile.column].name), bytes});
    case Tile::Kind::SmallKernels: return tr("Smaller kernels") + '\n' + bytes;
    case Tile::Kind::NotCode: return tr("Not kernel code") + '\n' + bytes;
    case Tile::Kind::Kernel: break;
    }
    return toQt(m_shown.kernels->rows[tile.kernel.row].name.substr(0, 500)) + '\n' + bytes;
}

void SizeMap::paintTile(QPainter& painter, const Tile& tile) const {
    const Theme& colours = theme();
    const bool isArch = tile.kind == Tile::Kind::Arch;
    const QRectF area = isArch ? tile.area : tile.area.adjusted(0.5, 0.5, -0.5, -0.5);
    if (area.isEmpty())
        return;
    QColor fill = tile.kernel.code.duplicates > 0 ? colours.warning : colours.accent;
    fill.setAlpha(tile.kind == Tile::Kind::Kernel ? 95 : 40);
    if (!isArch)
        painter.fillRect(area, colours.surface);
    if (tile.kind != Tile::Kind::NotCode)
        painter.fillRect(area, isArch ? colours.vendor(m_shown.kernels->columns.all[tile.column].vendor) : fill);

    const QFontMetrics metrics = fontMetrics();
    QRectF line = area.adjusted(3, 2, -3, 0);
    if (line.width() < metrics.averageCharWidth() * 5)
        return;
    painter.setPen(isArch || tile.kind == Tile::Kind::Kernel ? colours.text : colours.muted);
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
    if (const Tile* tile = tileAt(event->position()); tile && tile->kind == Tile::Kind::Kernel)
        emit kernelChosen(m_shown.kernels->rows[tile->kernel.row].cell(tile->column).front());
}

bool SizeMap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Tile* tile = tileAt(help->pos());
    QString text = tile ? title(*tile) : QString();
    if (tile && tile->kernel.code.duplicates > 0)
        text += '\n' + tr("Copies in other translation units: %1").arg(tile->kernel.code.duplicates);
    QToolTip::showText(help->globalPos(), tile ? plainToolTip(text) : text, this);
    return true;
}

} // namespace fatline::gui
