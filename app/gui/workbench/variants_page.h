#pragma once

#include "app/gui/models/workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace fatline::gui {

class Table;

/// What other settings would make of the kernels.
class VariantsPage : public QWidget {
    Q_OBJECT

public:
    explicit VariantsPage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void followChoice();
    const Trial* chosenTrial() const;

    Workspace& m_workspace;
    QComboBox* m_setting;
    QCheckBox* m_allKernels;
    Table* m_table;
    QLabel* m_note;
    QPushButton* m_apply;
    std::vector<std::optional<size_t>> m_trialOfRow;
};

} // namespace fatline::gui
