#pragma once

#include "app/gui/models/command_models.h"
#include "app/gui/models/workspace.h"

#include <QWidget>

class QLabel;
class QListView;
class QPushButton;

namespace fatline::gui {

/// The selected job: its state, its command, and where each argument comes from.
class JobPanel : public QWidget {
    Q_OBJECT

public:
    explicit JobPanel(Workspace& workspace);
    QSize sizeHint() const override { return {320, 400}; }

private:
    void showCommand();
    void showState();
    void explain(const QModelIndex& index);
    void activate(const QModelIndex& index);
    void showImages();

    Workspace& m_workspace;
    ArgumentsModel m_model;
    std::string m_shownJob;
    QLabel *m_title, *m_state, *m_explanation;
    QListView* m_arguments;
    QPushButton *m_copy, *m_output, *m_images;
};

} // namespace fatline::gui
