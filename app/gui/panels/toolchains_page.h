#pragma once

#include "app/gui/models/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStandardItemModel;
class QTreeView;

namespace fatline::gui {

/// What `fatline doctor` prints, and the places that the user added to the search.
class ToolchainsPage : public QWidget {
    Q_OBJECT

public:
    explicit ToolchainsPage(Workspace& workspace);

protected:
    void showEvent(QShowEvent*) override { m_workspace.toolchains.need(); }

private:
    void fill();
    void addCompiler(const session::CompilerReport& compiler);
    void addSurroundings(const session::DoctorReport& report);
    void showCurrent();
    template <auto Operation>
    void change(const QString& path);
    void searchAgain();

    Workspace& m_workspace;
    QStandardItemModel* m_model;
    QTreeView* m_tree;
    QLabel* m_detail;
    QPushButton* m_remove;
    Background m_change;
};

} // namespace fatline::gui
