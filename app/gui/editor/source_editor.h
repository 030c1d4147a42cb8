#pragma once

#include "app/gui/models/text_file.h"
#include "app/gui/widgets/code_view.h"

#include <QPointer>

class QCompleter;

namespace fatline::gui {

/// Edits a TextFile, which must outlive it, and shows its problems in the margin and the text.
class SourceEditor : public CodeView {
    Q_OBJECT

public:
    explicit SourceEditor(TextFile& file);

    static constexpr size_t mostMarks = 200; ///< each slows every keystroke a little

    struct Problem {
        QTextCursor place; ///< moves with the text
        Severity severity;
        QString text;
    };
    /// Those of a build.
    void setProblems(const Diagnostics& problems);
    /// Those of the text as it is now.
    void setLiveProblems(std::vector<Problem> problems);
    /// It is dimmed.
    void setInactiveCode(const QList<QTextCursor>& ranges);
    /// While it shows its list, that has the keys which choose.
    void setCompleter(QCompleter* completer);

    struct LineNote {
        QColor tint;
        QString text;
        bool isWarning = false;
    };
    /// They go when a line is added or removed.
    void setLineNotes(std::map<int, LineNote> notes);

    void goTo(const SourceLocation& location);
    /// With that line, from 0, at the top.
    void returnTo(int line, int column, int top);
    void toggleComment();
    void goToMatchingBracket();
    void applyPreferences();

signals:
    void typed();
    /// `problem` is what is shown already.
    void hovered(const QTextCursor& place, const QPoint& onScreen, const QString& problem);
    void definitionWanted();
    void zoomWanted(int points);

protected:
    void paintMark(QPainter& painter, const QRect& square, int line) const override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// The first, which is the most severe.
    const Problem* problemOn(int line) const;
    void decorate();
    void forEachVisibleLine(const std::function<void(int line, const QRect& behindText)>& visit) const;
    void breakLine();
    /// To the line's first word, and from there to its start.
    void goHome(QTextCursor::MoveMode mode);
    void closeBlock();

    TextFile& m_file;
    std::vector<Problem> m_problems, m_liveProblems;
    QList<QTextCursor> m_inactive;
    QPointer<QCompleter> m_completer;
    int m_indent = 4;
    std::map<int, LineNote> m_notes;
};

} // namespace fatline::gui
