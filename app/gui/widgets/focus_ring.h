#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace fatline::gui {

/// A line around the list, editor or picture that has the keyboard, since those have no frame of their own to show it.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void follow(QWidget* focused);
    void place();

    QList<QPointer<QWidget>> m_watched; ///< the one with the focus, and then those that it lies in
    QTimer m_soon;
};

} // namespace fatline::gui
