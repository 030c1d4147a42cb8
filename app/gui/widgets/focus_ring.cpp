#include "app/gui/widgets/focus_ring.h"

#include "app/gui/widgets/theme.h"

namespace fatline::gui {

FocusRing::FocusRing(QWidget* window) : QWidget(window) {
    setObjectName("focusRing");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    // Not at once, since the focus also moves in the middle of a layout.
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this, &FocusRing::place);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) { follow(now); });
}

void FocusRing::follow(QWidget* focused) {
    for (const QPointer<QWidget>& each : std::exchange(m_watched, {}))
        if (each)
            each->removeEventFilter(this);
    const auto* area = qobject_cast<QAbstractScrollArea*>(focused);
    if (area && area->frameShape() == QFrame::NoFrame && focused->window() == parentWidget())
        for (QWidget* each = focused; each != parentWidget(); each = each->parentWidget()) {
            each->installEventFilter(this);
            m_watched << each;
        }
    m_soon.start(0);
}

void FocusRing::place() {
    const QWidget* focused = m_watched.value(0);
    if (!focused || !focused->isVisible() || focused->window() != parentWidget())
        return hide();
    setGeometry({focused->mapTo(parentWidget(), QPoint()), focused->size()});
    setMask(QRegion(rect()) - rect().adjusted(1, 1, -1, -1));
    raise();
    show();
}

bool FocusRing::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (llvm::is_contained({QEvent::Move, QEvent::Resize, QEvent::Show, QEvent::Hide}, event->type()))
        m_soon.start(0);
    return false;
}

void FocusRing::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), theme().link);
}

} // namespace fatline::gui
