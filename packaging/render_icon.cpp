// usage: fatline-render-icon SVG SIZE PNG

#include <QImage>
#include <QPainter>
#include <QSvgRenderer>

int main(int argc, char** argv) {
    if (argc != 4)
        return 2;
    QSvgRenderer drawing{QString(argv[1])};
    const int size = QString(argv[2]).toInt();
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    return drawing.isValid() && image.save(argv[3]) ? 0 : 1;
}
