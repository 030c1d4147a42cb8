#pragma once

// The small pieces that every panel is made of. None of them reads its text as markup.

#include <QLabel>

#include <functional>

class QAbstractItemView;
class QBoxLayout;
class QLineEdit;
class QPushButton;
class QToolButton;
class QTreeView;

namespace fatline::gui {

enum class Tone { Normal, Muted, Heading, Error, Warning };

QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Normal);
/// Wrapped and selectable, and never wider than its place.
QLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Normal);
/// One line that ends in "…" where it does not fit.
QLabel* makeShortenedLabel(const QString& text = {}, Tone tone = Tone::Normal);
void setTone(QLabel* label, Tone tone);
/// Hides the label while the text is empty.
void showText(QLabel* label, const QString& text);

QPushButton* makeButton(const QString& text, const char* objectName, std::function<void()> onClick);
QToolButton* makeIconButton(const QString& iconName, const QString& purpose, std::function<void()> onClick);
QLineEdit* makeFilter(const QString& purpose, const char* objectName);

/// `spoken` is for screen readers.
template <typename Widget>
Widget* named(Widget* widget, const char* objectName, const QString& spoken) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(spoken);
    return widget;
}

/// A null widget is stretch.
QBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int margin = 0);
/// Without margins or spacing.
QBoxLayout* makeColumn(QWidget* parent);
/// Deletes its widgets once control is back in the event loop.
void clearLayout(QLayout* layout);

/// Scrolls `content` up and down, on its parent's background.
QWidget* makeScrolling(QWidget* content);
/// A heading that shows and hides `body`.
QWidget* makeFolding(const QString& title, QWidget* body, bool isOpen);

/// Frameless, with rows of one height.
void setUpList(QTreeView* view);
/// Shows the text in the middle of the view while it has no rows. Call it again to change the text.
void setEmptyText(QAbstractItemView* view, const QString& text);

} // namespace fatline::gui
