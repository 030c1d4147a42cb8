#include "app/gui/widgets/parts.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>
#include <QTreeView>

namespace fatline::gui {
namespace {

class EmptyText : public QObject {
public:
    explicit EmptyText(QAbstractItemView* view) : QObject(view), m_view(view) {
        view->viewport()->installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::Paint || (m_view->model() && m_view->model()->rowCount(m_view->rootIndex()) > 0))
            return false;
        QPainter painter(m_view->viewport());
        painter.setFont(m_view->parentWidget() ? m_view->parentWidget()->font() : m_view->font());
        painter.setPen(theme().muted);
        painter.drawText(m_view->viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_view->accessibleDescription());
        return true;
    }

private:
    QAbstractItemView* m_view;
};

class ShortenedLabel : public QLabel {
    void paintEvent(QPaintEvent*) override {
        QPainter(this).drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                                fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
    }
};

QLabel* setUpLabel(QLabel* label, const QString& text, Tone tone) {
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setTone(label, tone);
    return label;
}

} // namespace

QLabel* makeLabel(const QString& text, Tone tone) {
    return setUpLabel(new QLabel, text, tone);
}

QLabel* makeShortenedLabel(const QString& text, Tone tone) {
    QLabel* label = setUpLabel(new ShortenedLabel, text, tone);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLabel* makeParagraph(const QString& text, Tone tone) {
    QLabel* label = makeLabel(text, tone);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

void setTone(QLabel* label, Tone tone) {
    constexpr std::array roles{QPalette::Text, QPalette::PlaceholderText, QPalette::Text, QPalette::BrightText,
                               QPalette::LinkVisited};
    label->setForegroundRole(roles.at(static_cast<size_t>(tone)));
    QFont font = label->font();
    font.setBold(tone == Tone::Heading);
    label->setFont(font);
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QPushButton* makeButton(const QString& text, const char* objectName, std::function<void()> onClick) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, std::move(onClick));
    return button;
}

QToolButton* makeIconButton(const QString& iconName, const QString& purpose, std::function<void()> onClick) {
    auto* button = new QToolButton;
    button->setObjectName(iconName);
    button->setIcon(icon(iconName, &Theme::muted));
    button->setAutoRaise(true);
    button->setToolTip(plainToolTip(purpose));
    button->setAccessibleName(purpose);
    QObject::connect(button, &QToolButton::clicked, button, std::move(onClick));
    return button;
}

QLineEdit* makeFilter(const QString& purpose, const char* objectName) {
    auto* edit = named(new QLineEdit, objectName, purpose);
    edit->setPlaceholderText(purpose);
    edit->setClearButtonEnabled(true);
    return edit;
}

QBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int margin) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(margin, margin, margin, margin);
    row->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch(1);
    }
    return row;
}

QBoxLayout* makeColumn(QWidget* parent) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

QWidget* makeScrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

QWidget* makeFolding(const QString& title, QWidget* body, bool isOpen) {
    auto* heading = named(new QToolButton, "heading", title);
    heading->setText(title);
    heading->setAutoRaise(true);
    heading->setIconSize({10, 10});
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    auto* section = new QWidget;
    QBoxLayout* column = makeColumn(section);
    column->setSpacing(3);
    column->addWidget(heading);
    column->addWidget(body);
    const auto setOpen = [=](bool open) {
        body->setHidden(!open);
        heading->setIcon(icon(open ? "down" : "right", &Theme::muted));
    };
    QObject::connect(heading, &QToolButton::clicked, section, [=] { setOpen(body->isHidden()); });
    setOpen(isOpen);
    return section;
}

void setUpList(QTreeView* view) {
    view->setFrameShape(QFrame::NoFrame);
    view->setUniformRowHeights(true);
    view->setAllColumnsShowFocus(true);
    view->setRootIsDecorated(false);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->header()->setSectionsMovable(false);
}

void setEmptyText(QAbstractItemView* view, const QString& text) {
    if (view->accessibleDescription().isEmpty())
        new EmptyText(view);
    view->setAccessibleDescription(text);
    view->viewport()->update();
}

} // namespace fatline::gui
