#pragma once

#include <QString>

namespace fatline::gui {

// Between a file's bytes and the text that an editor holds, in such a way that saving changes only what was edited.

/// Without a byte order mark, and with "\n" for every line ending. Each byte that a QTextDocument would alter or that
/// is not UTF-8 becomes a private-use character of its own.
QString editableText(std::string_view bytes);

/// The bytes for `text`, with the byte order mark and, line by line, the endings that `original` had.
std::string fileBytes(QStringView text, std::string_view original);

} // namespace fatline::gui
