#pragma once

#include "app/gui/models/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeView;

namespace fatline::gui {

class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);
    QSize sizeHint() const override { return {600, 170}; }

    /// Selects the next (1) or previous (-1) problem, wrapping round, and opens its place.
    void step(int direction);

signals:
    void fixItsWanted(const std::vector<fatline::FixIt>& fixIts);

private:
    QWidget* makeDetails();
    void followModel();
    void explainEmptiness();
    void selectAgain();
    void applyFilter();
    void showDetails();
    void open(const QModelIndex& index);
    const Diagnostic* current() const;

    Workspace& m_workspace;
    QTreeView* m_list;
    QComboBox *m_arch, *m_stage, *m_severity;

    QLabel *m_message, *m_explanation, *m_fix, *m_change;
    QPushButton *m_applyFix, *m_applyFixIts, *m_toolText, *m_showJob, *m_code;
    QWidget *m_details, *m_filters;
    std::optional<Diagnostic> m_selected; ///< before the model last changed
    bool m_hasStepped = false;            ///< until then, a step opens the selected problem itself
};

} // namespace fatline::gui
