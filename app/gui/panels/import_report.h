#pragma once

#include "core/import/import_draft.h"

#include <QSplitter>

class QBoxLayout;
class QLabel;
class QTabWidget;

namespace fatline::gui {

class CodeView;
class Table;

/// The files that an import would write, what it could not know, and what became of each flag.
class ImportReport : public QSplitter {
    Q_OBJECT
public:
    ImportReport();

    void showDraft(const ImportDraft& draft);
    /// How much it found, on one line.
    static QString summaryOf(const ImportDraft& draft);

private:
    void showUnknowns(const Diagnostics& diagnostics);
    void showFlags();
    void explainFlag(int row);

    QTabWidget* m_files;
    CodeView *m_text, *m_localText;
    QBoxLayout* m_unknowns;
    Table* m_table;
    QLabel* m_explanation;
    std::vector<FlagReport> m_flags;
};

} // namespace fatline::gui
