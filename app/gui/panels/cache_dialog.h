#pragma once

#include "app/gui/models/background.h"
#include "core/session/cache.h"
#include "core/session/computer.h"

#include <QDialog>

class QLabel;

namespace fatline::gui {

/// `fatline cache`. It deletes itself when it closes.
class CacheDialog : public QDialog {
    Q_OBJECT

public:
    CacheDialog(const session::Computer& computer, QWidget* parent);

private:
    void ask(std::function<Result<CacheUsage>()> operation, bool verifies = false);

    QLabel* m_usage;
    Background m_work;
};

} // namespace fatline::gui
