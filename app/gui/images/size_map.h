#pragma once

#include "app/gui/images/shown_file.h"

#include "core/images/analysis/size_tree.h"
#include <QWidget>

namespace fatline::gui {

/// Divides `area` among weights that are sorted from the largest, into rectangles as square as possible.
std::vector<QRectF> squarify(const std::vector<double>& weights, QRectF area);

/// A picture in which area is bytes. A click on a box with parts opens it, and one on the line above goes back.
class SizeMap : public QWidget {
    Q_OBJECT

public:
    SizeMap();

    void showSizes(const ShownFile& shown, std::shared_ptr<const SizeTree> tree);
    void showAsStored(bool asStored);

signals:
    void kernelChosen(const fatline::KernelCopy& copy);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Tile {
        const SizeBox* box = nullptr; ///< null for the parts that are too small to see
        uint64_t bytes = 0;
        QRectF area;
        bool showsParts = false;
    };

    void arrange();
    void arrangeParts(const SizeBox& box, const QRectF& area);
    void paintTile(QPainter& painter, const Tile& tile) const;
    QString title(const Tile& tile) const;
    const Tile* tileAt(QPointF point) const;

    ShownFile m_shown;
    bool m_asStored = true;
    std::shared_ptr<const SizeTree> m_tree;
    std::vector<const SizeBox*> m_opened; ///< from the file inwards
    std::vector<Tile> m_tiles;            ///< each box before its parts
};

} // namespace fatline::gui
