#pragma once

#include "app/gui/models/workspace.h"

#include <QToolBar>

class QComboBox;
class QPushButton;

namespace fatline::gui {

/// Build, Run and Stop, what they act on, with which toolchain, and how the last build ended.
class BuildBar : public QToolBar {
    Q_OBJECT

public:
    BuildBar(Workspace& workspace, QAction* build, QAction* run, QAction* stop, QAction* toolchains);

private:
    void followDocument();
    void followPlan();
    void select();
    void addOutcome();

    Workspace& m_workspace;
    QComboBox *m_target, *m_profile;
    QPushButton* m_toolchain;
};

} // namespace fatline::gui
