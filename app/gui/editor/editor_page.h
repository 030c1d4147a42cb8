#pragma once

#include "app/gui/editor/source_editor.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace fatline::gui {

class CodeAssistant;
class Workspace;

/// One open file, with its bar for finding and replacing.
class EditorPage : public QWidget {
    Q_OBJECT

public:
    EditorPage(Workspace& workspace, std::shared_ptr<TextFile> file);
    ~EditorPage() override;

    TextFile& file() const { return *m_file; }
    SourceEditor& editor() const { return *m_editor; }
    /// Null unless the file is a source or a header of an open project.
    CodeAssistant* assistant() const { return m_assistant; }
    bool isLastToHoldFile() const { return m_file.use_count() == 1; }

    void startFinding();
    /// Wraps round.
    bool findNext(bool backwards = false);
    void askForLine();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTextDocument::FindFlags flags() const;
    void replaceOne();
    void replaceAll();

    std::shared_ptr<TextFile> m_file;
    SourceEditor* m_editor;
    CodeAssistant* m_assistant = nullptr;
    QWidget* m_bar;
    QLineEdit *m_wanted, *m_replacement;
    QCheckBox* m_matchCase;
    QLabel* m_outcome;
};

} // namespace fatline::gui
