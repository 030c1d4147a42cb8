#pragma once

#include "app/gui/models/workspace.h"

#include <QStatusBar>

namespace fatline::gui {

/// What is open, how far the build is, and how it ended.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    explicit StatusBar(const Workspace& workspace);
};

} // namespace fatline::gui
