#pragma once

#include "app/gui/models/workspace.h"
#include "app/gui/widgets/banner.h"

namespace fatline::gui {

/// Says which build the open record is of, and how it ended.
class RecordBanner : public Banner {
    Q_OBJECT
public:
    explicit RecordBanner(const Workspace& workspace);
};

} // namespace fatline::gui
