#pragma once

#include "app/gui/images/shown_file.h"

#include <QWidget>

namespace fatline::gui {

/// Divides `area` among weights that are sorted from the largest, into rectangles as square as possible.
std::vector<QRectF> squarify(const std::vector<double>& weights, QRectF area);

/// A picture in which area is bytes: a box for each arch, and in it a tile for each kernel large enough to see.
class SizeMap : public QWidget {
    Q_OBJECT

public:
    SizeMap();

    void showSizes(const ShownFile& shown, bool asStored);

signals:
    void kernelChosen(const fatline::KernelCopy& copy);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Tile {
        enum class Kind { Arch, Kernel, SmallKernels, NotCode };

        Kind kind = Kind::Arch;
        size_t column = 0;
        uint64_t bytes = 0;
        KernelSize kernel;
        QRectF area;
    };

    void arrange();
    void arrangeKernels(Tile arch);
    void paintTile(QPainter& painter, const Tile& tile) const;
    QString title(const Tile& tile) const;
    const Tile* tileAt(QPointF point) const;

    ShownFile m_shown;
    bool m_asStored = false;
    std::vector<Tile> m_tiles; ///< each arch before its parts
};

} // namespace fatline::gui
