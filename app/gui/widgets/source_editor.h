#pragma once

#include "app/gui/models/text_file.h"
#include "app/gui/widgets/code_view.h"

namespace fatline::gui {

/// Edits a TextFile, which must outlive it, and shows its problems in the margin and the text.
class SourceEditor : public CodeView {
    Q_OBJECT

public:
    explicit SourceEditor(TextFile& file);

    void setProblems(const std::vector<const Diagnostic*>& problems);
    struct LineNote {
        QColor tint;
        QString text;
        bool isWarning = false;
    };
    /// They go when a line is added or removed.
    void setLineNotes(std::map<int, LineNote> notes);

    void goTo(const SourceLocation& location);

protected:
    void paintMark(QPainter& painter, const QRect& square, int line) const override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Problem {
        QTextCursor place; ///< moves with the text
        Severity severity;
        QString text;
    };

    /// The first, which is the most severe.
    const Problem* problemOn(int line) const;
    void decorate();
    void forEachVisibleLine(const std::function<void(int line, const QRect& behindText)>& visit) const;
    void shiftSelection(bool inwards);

    TextFile& m_file;
    std::vector<Problem> m_problems;
    std::map<int, LineNote> m_notes;
};

} // namespace fatline::gui
