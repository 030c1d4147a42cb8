#pragma once

#include <QTextCursor>

namespace fatline::gui {

// Each of the first two works on all the lines that the selection touches, as one step to undo.

void shiftLines(QTextCursor selection, bool inwards, int width);
/// Takes the marks away if every line that is not empty has one.
void toggleComment(QTextCursor selection, const QString& mark);

/// What Tab inserts there: a tab where the lines around are indented with tabs, and otherwise spaces.
QString indentationAt(const QTextCursor& place, int width);

/// The positions of the bracket beside the cursor and of its partner. Those in strings and line comments do not count.
std::optional<std::pair<int, int>> bracketsAt(const QTextCursor& place);

} // namespace fatline::gui
