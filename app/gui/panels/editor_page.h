#pragma once

#include "app/gui/widgets/source_editor.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace fatline::gui {

/// One open file, with its bar for finding and replacing.
class EditorPage : public QWidget {
    Q_OBJECT

public:
    explicit EditorPage(std::shared_ptr<TextFile> file);
    ~EditorPage() override;

    TextFile& file() const { return *m_file; }
    SourceEditor& editor() const { return *m_editor; }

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
    QWidget* m_bar;
    QLineEdit *m_wanted, *m_replacement;
    QCheckBox* m_matchCase;
    QLabel* m_outcome;
};

} // namespace fatline::gui
