#include "app/gui/widgets/theme.h"

#include "app/gui/widgets/flat_style.h"
#include "core/support/path.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStyleHints>
#include <QSvgRenderer>
#include <QToolTip>

namespace fatline::gui {
namespace {

// clang-format off
const Theme light{
    .isDark = false,
    .window = 0xf3f4f6, .surface = 0xffffff, .inset = 0xf8f9fb, .border = 0xd5d9e0, .text = 0x1c2230, .muted = 0x636b7a,
    .accent = 0x2563eb, .link = 0x1d5bdb, .selection = 0xdfe9ff,
    .error = 0xc62828, .warning = 0xa85a00, .success = 0x15773a,
    .added = 0xd9f9e3, .removed = 0xfde2e2,
    .amd = 0xf3e8fb, .nvidia = 0xe9f6dc, .cpu = 0xe7edfb};
const Theme dark{
    .isDark = true,
    .window = 0x17191e, .surface = 0x20232a, .inset = 0x1b1e24, .border = 0x3b414d, .text = 0xe3e6ec, .muted = 0x9ba4b4,
    .accent = 0x3570e6, .link = 0x7fadff, .selection = 0x2a3c60,
    .error = 0xff8580, .warning = 0xf2b04e, .success = 0x62d08a,
    .added = 0x1d3d2a, .removed = 0x48262a,
    .amd = 0x3a2d4a, .nvidia = 0x2a3a22, .cpu = 0x27324a};
// clang-format on

const Theme* current = &light;

void installPalette(const Theme& colours) {
    current = &colours;
    QPalette palette(colours.surface, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.isDark ? 0x6b7280 : 0x9aa1ad);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.inset);
    palette.setColor(QPalette::ToolTipBase, colours.surface);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::Accent, colours.accent);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::Mid, colours.border);
    // Labels name a role, not a colour, so that they follow the theme. No style draws with these two.
    palette.setColor(QPalette::BrightText, colours.error);
    palette.setColor(QPalette::LinkVisited, colours.warning);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, QColor Theme::* colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        const QRect square = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect);
        painter->drawPixmap(square, scaledPixmap(square.size(), mode, state, painter->device()->devicePixelRatio()));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return scaledPixmap(size, mode, state, 1);
    }

    QPixmap scaledPixmap(const QSize& size, QIcon::Mode mode, QIcon::State, qreal scale) override {
        const QColor colour = mode == QIcon::Disabled
                                  ? QApplication::palette().color(QPalette::Disabled, QPalette::Text)
                                  : (m_colour ? theme().*m_colour : QColor(Qt::white));
        const QString key = QString("%1 %2 %3 %4").arg(m_name, colour.name()).arg(size.width()).arg(scale);
        QPixmap pixmap;
        if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
            return pixmap;
        pixmap = QPixmap(size * scale);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), colour);
        painter.end();
        pixmap.setDevicePixelRatio(scale);
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_name;
    QColor Theme::* m_colour;
};

} // namespace

QColor Theme::vendor(Vendor vendor) const {
    return vendor == Vendor::Amd ? amd : vendor == Vendor::Nvidia ? nvidia : cpu;
}

QColor Theme::severity(Severity severity) const {
    return severity == Severity::Error ? error : severity == Severity::Warning ? warning : muted;
}

const Theme& theme() {
    return *current;
}

void applyTheme(ThemeChoice choice) {
    static QMetaObject::Connection following;
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QObject::disconnect(following);
    const auto follow = [](Qt::ColorScheme scheme) { installPalette(scheme == Qt::ColorScheme::Dark ? dark : light); };
    if (choice == ThemeChoice::System) {
        following = QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp, follow);
        follow(QApplication::styleHints()->colorScheme());
    } else {
        installPalette(choice == ThemeChoice::Dark ? dark : light);
    }
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Its answer there is Courier New.
    if (runsOnWindows)
        font.setFamily("Consolas");
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QIcon icon(const QString& name, QColor Theme::* colour) {
    return QIcon(new TintedIcon(name, colour));
}

QIcon icon(Severity severity) {
    if (severity == Severity::Note)
        return icon("note", &Theme::muted);
    return severity == Severity::Error ? icon("error", &Theme::error) : icon("warning", &Theme::warning);
}

} // namespace fatline::gui
