#pragma once

#include "app/gui/models/workbench.h"

#include <QWidget>

namespace fatline::gui {

/// What has changed since the code was pinned.
class BaselinePage : public QWidget {
    Q_OBJECT

public:
    explicit BaselinePage(Workbench& workbench);

signals:
    void lineChosen(uint32_t line);
};

} // namespace fatline::gui
