#pragma once

#include "app/gui/models/toolchains.h"
#include "core/session/import.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;

namespace fatline::gui {

class Banner;
class ImportReport;

/// `fatline import`: shows what it would write before it writes anything. It deletes itself when it closes.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    /// `path` is a CMake build folder or a compile_commands.json, or empty.
    ImportDialog(Toolchains& toolchains, const QString& path, QWidget* parent);

    void accept() override;

signals:
    void created(const QString& folder);
    void recordWanted(const QString& path);

private:
    session::ImportRequest request() const;
    void offerToConfigure(const Result<session::ImportSource>& source);
    void draftSoon();
    void draft();
    void showDraft(const Result<ImportDraft>& draft);
    void tell(const QString& outcome, bool isError = false);
    void write(session::Overwrite overwrite);

    session::Computer m_computer;
    QLineEdit *m_path, *m_folder, *m_archs;
    QComboBox* m_compiler;
    Banner* m_configure;
    ImportReport* m_report;
    QLabel* m_outcome;
    QPushButton *m_import, *m_output, *m_record;
    bool m_mayConfigure = false; ///< the person agreed, for the path as it is now
    bool m_pathIsNew = true;
    ImportDraft m_draft;
    std::string m_toolText;
    QTimer m_pause;
    Background m_work;
};

} // namespace fatline::gui
