#pragma once

#include "app/gui/models/workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace fatline::gui {

class LinesEdit;

/// What the command line takes as options to `build` and `run`. None of it goes into the project file.
class RunPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunPanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addBuildFields(QFormLayout* form);
    void offerPrefixes();
    void addConfiguration();
    void load();
    void store();

    Workspace& m_workspace;
    QComboBox *m_configuration, *m_prefix;
    QToolButton* m_remove;
    QLineEdit *m_arguments, *m_folder, *m_input, *m_archs;
    LinesEdit* m_environment;
    QCheckBox* m_terminal;
    QLabel* m_refusal;
    Background m_searching;
};

} // namespace fatline::gui
