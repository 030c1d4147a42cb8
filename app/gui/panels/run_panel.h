#pragma once

#include "app/gui/models/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace fatline::gui {

class LinesEdit;

/// What the command line takes as options to `build` and `run`. None of it goes into the project file.
class RunPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunPanel(Workspace& workspace);

private:
    void load();
    void store();

    Workspace& m_workspace;
    QLineEdit *m_arguments, *m_folder, *m_archs;
    LinesEdit* m_environment;
    QLabel* m_refusal;
};

} // namespace fatline::gui
