#pragma once

#include "app/gui/models/workspace.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace fatline::gui {

class Table;

/// Finds a text in the project's files, and lists the references that clangd has found.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    explicit SearchPanel(Workspace& workspace);

    void startWith(const QString& text);
    /// The files whose text is not what is on disk.
    std::function<std::vector<TextFile*>()> modifiedFiles;

private:
    using Matches = std::vector<session::TextMatch>;
    using Texts = std::map<std::string, std::string>;

    Texts unsavedTexts() const;
    void search();
    void showReferences(const std::vector<SourceLocation>& places);
    void present(Matches matches, const QString& emptyText);

    Workspace& m_workspace;
    QLineEdit* m_text;
    QCheckBox *m_matchCase, *m_wholeWords;
    QLabel* m_count;
    Table* m_table;
    std::shared_ptr<const Matches> m_matches;
    Background m_work;
};

} // namespace fatline::gui
