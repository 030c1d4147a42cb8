#include "app/gui/widgets/flat_style.h"

#include "app/gui/widgets/theme.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QStyleOption>

namespace fatline::gui {
namespace {

bool has(const QStyleOption* option, QStyle::State state) {
    return (option->state & state) == state;
}

/// Filled with the accent: the one button that a page is for, or the chosen one of a group.
bool isFilled(const QStyleOption* option, const QWidget* widget) {
    return widget && has(option, QStyle::State_Enabled) &&
           (widget->property("primary").toBool() ||
            (widget->property("segment").toBool() && has(option, QStyle::State_On)));
}

void drawButtonPanel(const QStyleOption* option, QPainter& painter, const QWidget* widget) {
    const bool hovered = has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
    const bool focused = has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    if (isFilled(option, widget)) {
        const QColor fill = theme().accent.darker(hovered ? 112 : 100);
        drawCard(painter, option->rect, fill, focused ? theme().text : fill);
        return;
    }
    const bool down = has(option, QStyle::State_Sunken) || has(option, QStyle::State_On);
    drawCard(painter, option->rect,
             down      ? theme().selection
             : hovered ? theme().window
                       : theme().surface,
             focused ? theme().link : theme().border);
}

void drawGlyph(QPainter& painter, const QRect& rect, const QIcon& glyph, const QStyleOption* option) {
    glyph.paint(&painter, rect, Qt::AlignCenter, has(option, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
}

template <typename Option>
Option withTextColour(const QStyleOption* option, const QColor& colour) {
    Option copy = *static_cast<const Option*>(option);
    copy.palette.setColor(QPalette::ButtonText, colour);
    copy.palette.setColor(QPalette::WindowText, colour);
    return copy;
}

} // namespace

void drawCard(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline, qreal radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool: return drawButtonPanel(option, *painter, widget);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            return drawCard(*painter, option->rect, theme().surface,
                            has(option, State_HasFocus) ? theme().link : theme().border);
        break;
    case PE_Frame:
    case PE_FrameDockWidget:
        return drawCard(*painter, option->rect, Qt::transparent,
                        has(option, State_HasFocus) && widget && !widget->focusProxy() ? theme().link : theme().border,
                        0);
    case PE_FrameTabWidget: return drawCard(*painter, option->rect, theme().surface, theme().border, 0);
    case PE_IndicatorCheckBox: {
        const bool on = has(option, State_On);
        const QColor mark = has(option, State_Enabled) ? theme().accent : theme().border;
        drawCard(*painter, option->rect, on ? mark : theme().surface, on ? mark : theme().muted, 3);
        if (on)
            icon("check", nullptr).paint(painter, option->rect.adjusted(1, 1, -1, -1));
        return;
    }
    case PE_IndicatorTabClose:
        return drawGlyph(*painter, option->rect.adjusted(4, 4, -4, -4),
                         icon("close", has(option, State_Raised) ? &Theme::text : &Theme::muted), option);
    case PE_FrameFocusRect:
        if (has(option, State_KeyboardFocusChange))
            drawCard(*painter, option->rect, Qt::transparent, theme().link, 2);
        return;
    case PE_PanelScrollAreaCorner: return painter->fillRect(option->rect, theme().surface);
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
    case PE_IndicatorDockWidgetResizeHandle:
    case PE_IndicatorToolBarSeparator: return;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QRect& rect = option->rect;
    switch (element) {
    case CE_TabBarTabShape:
        if (has(option, State_Selected))
            painter->fillRect(rect.left() + 6, rect.bottom() - 2, rect.width() - 12, 3, theme().accent);
        return;
    case CE_TabBarTabLabel: {
        const bool lit = has(option, State_Selected) || has(option, State_MouseOver);
        const auto tab = withTextColour<QStyleOptionTab>(option, lit ? theme().text : theme().muted);
        return QProxyStyle::drawControl(element, &tab, painter, widget);
    }
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, theme().surface);
        return painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme().border);
    case CE_HeaderLabel: {
        const auto header = withTextColour<QStyleOptionHeader>(option, theme().muted);
        return QProxyStyle::drawControl(element, &header, painter, widget);
    }
    case CE_PushButtonLabel: {
        auto button = withTextColour<QStyleOptionButton>(
            option, isFilled(option, widget) ? Qt::white : option->palette.buttonText().color());
        if (!button.icon.isNull())
            button.text.prepend(' ');
        return QProxyStyle::drawControl(element, &button, painter, widget);
    }
    case CE_ToolButtonLabel:
        if (isFilled(option, widget)) {
            const auto button = withTextColour<QStyleOptionToolButton>(option, Qt::white);
            return QProxyStyle::drawControl(element, &button, painter, widget);
        }
        break;
    case CE_MenuBarItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
            painter->fillRect(rect, has(option, State_Selected) ? theme().selection : theme().window);
            return drawItemText(painter, rect, Qt::AlignCenter | Qt::TextShowMnemonic, option->palette, true,
                                item->text, QPalette::Text);
        }
        break;
    case CE_ProgressBarGroove: return drawCard(*painter, rect, theme().surface, theme().border, 3);
    case CE_ProgressBarContents:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option); bar && bar->progress > 0)
            drawCard(*painter, QRect(rect.topLeft(), QSize(rect.width() * bar->progress / bar->maximum, rect.height())),
                     theme().accent, theme().accent, 3);
        return;
    case CE_Splitter:
    case CE_ToolBar:
    case CE_MenuBarEmptyArea: return;
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control == CC_ComboBox) {
        QStyleOption panel = *option;
        panel.state &= ~(State_On | State_Sunken);
        drawButtonPanel(&panel, *painter, widget);
        const QRect arrow = subControlRect(control, option, SC_ComboBoxArrow, widget);
        drawGlyph(*painter, alignedRect(option->direction, Qt::AlignCenter, {12, 12}, arrow),
                  icon("down", &Theme::muted), option);
    } else if (control == CC_SpinBox) {
        drawCard(*painter, option->rect, theme().surface, has(option, State_HasFocus) ? theme().link : theme().border);
        for (const auto& [part, glyph] : {std::pair(SC_SpinBoxUp, "up"), std::pair(SC_SpinBoxDown, "down")})
            drawGlyph(*painter, subControlRect(control, option, part, widget).adjusted(1, 1, -1, -1),
                      icon(glyph, &Theme::muted), option);
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, theme().surface);
        const QColor colour = has(option, State_MouseOver) ? theme().muted : theme().border;
        drawCard(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2), colour,
                 colour, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(2, 0, 0, 0) : rect;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    switch (type) {
    case CT_PushButton: return {size.width() + 12, std::max(size.height(), line + 12)};
    case CT_ComboBox: return {size.width() + 6, std::max(size.height(), line + 12)};
    case CT_SpinBox:
    case CT_LineEdit: return size.expandedTo({0, line + 12});
    case CT_TabBarTab: return {size.width(), line + 16};
    case CT_HeaderSection:
    case CT_ItemViewItem: return size.expandedTo({0, line + 9});
    default: return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent: return 11;
    case PM_ToolBarIconSize: return 16;
    case PM_ToolBarItemSpacing:
    case PM_DockWidgetSeparatorExtent: return 6;
    case PM_HeaderMargin: return 5;
    case PM_ToolBarItemMargin: return 3;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarBaseOverlap: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_ComboBox_AllowWheelScrolling: // scrolling a form must not change its values
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace fatline::gui
