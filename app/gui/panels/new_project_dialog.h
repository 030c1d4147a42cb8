#pragma once

#include "app/gui/models/workspace.h"
#include "core/session/init.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace fatline::gui {

class CodeView;

/// Asks for a folder of sources, a model and GPUs, and shows the project file that it will write. It deletes itself.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    NewProjectDialog(Toolchains& toolchains, const QString& folder, QWidget* parent);
    void accept() override;

signals:
    void created(const QString& folder);

private:
    session::InitRequest request() const;
    void draft();
    void showDraft(const Result<session::DraftProject>& draft);
    void pickGpu();

    Toolchains& m_toolchains;
    QLineEdit *m_folder, *m_archs;
    QComboBox* m_model;
    QLabel* m_outcome;
    CodeView* m_text;
    QPushButton* m_create;
    std::string m_draftedModel;
    bool m_isCreating = false;
    QTimer m_pause;
    Background m_work;
};

} // namespace fatline::gui
