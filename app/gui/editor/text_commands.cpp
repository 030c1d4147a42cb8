#include "app/gui/editor/text_commands.h"

#include <QTextBlock>

namespace fatline::gui {
namespace {

QList<QTextBlock> linesOf(const QTextCursor& selection) {
    const QTextDocument& document = *selection.document();
    const QTextBlock end = document.findBlock(selection.selectionEnd() - selection.hasSelection()).next();
    QList<QTextBlock> lines;
    for (QTextBlock line = document.findBlock(selection.selectionStart()); line != end; line = line.next())
        lines << line;
    return lines;
}

int indentOf(const QString& text) {
    return static_cast<int>(std::ranges::find_if_not(text, [](QChar c) { return c.isSpace(); }) - text.begin());
}

void replace(const QTextBlock& line, int column, int length, const QString& text) {
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + column);
    cursor.setPosition(cursor.position() + length, QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

/// With blanks in place of strings and a comment at its end.
QString codeOf(const QTextBlock& line) {
    static const QRegularExpression other(R"("(\\.|[^"\\])*"|'(\\.|[^'\\])'|//.*|/\*.*?\*/)");
    QString text = line.text();
    for (const QRegularExpressionMatch& match : other.globalMatch(line.text()))
        text.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), ' '));
    return text;
}

std::optional<int> partnerOf(QTextBlock line, int column) {
    static const QString brackets = "([{}])";
    QString text = codeOf(line);
    const qsizetype kind = column >= 0 && column < text.size() ? brackets.indexOf(text[column]) : -1;
    const int step = kind < 3 ? 1 : -1;
    constexpr int farthest = 40'000;
    for (int depth = 0, passed = 0; kind >= 0 && line.isValid() && passed < farthest; column += step, ++passed) {
        if (column < 0 || column >= text.size()) {
            line = step > 0 ? line.next() : line.previous();
            text = codeOf(line);
            column = step > 0 ? -1 : static_cast<int>(text.size());
            continue;
        }
        depth += (text[column] == brackets[kind]) - (text[column] == brackets[5 - kind]);
        if (depth == 0)
            return line.position() + column;
    }
    return std::nullopt;
}

} // namespace

void shiftLines(QTextCursor selection, bool inwards, int width) {
    selection.beginEditBlock();
    for (const QTextBlock& line : linesOf(selection)) {
        const QString text = line.text();
        if (!inwards)
            replace(line, 0, text.startsWith('\t') ? 1 : std::min(width, indentOf(text)), {});
        else if (!text.isEmpty())
            replace(line, 0, 0, indentationAt(QTextCursor(line), width));
    }
    selection.endEditBlock();
}

void toggleComment(QTextCursor selection, const QString& mark) {
    QList<QTextBlock> lines = linesOf(selection);
    lines.removeIf([](const QTextBlock& line) { return line.text().trimmed().isEmpty(); });
    const bool removes =
        llvm::all_of(lines, [&](const QTextBlock& line) { return line.text().trimmed().startsWith(mark); });
    int least = std::numeric_limits<int>::max();
    for (const QTextBlock& line : lines)
        least = std::min(least, indentOf(line.text()));
    selection.beginEditBlock();
    for (const QTextBlock& line : lines) {
        const int indent = indentOf(line.text());
        if (removes)
            replace(line, indent, static_cast<int>(mark.size()) + line.text().mid(indent).startsWith(mark + ' '), {});
        else
            replace(line, least, 0, mark + ' ');
    }
    selection.endEditBlock();
}

QString indentationAt(const QTextCursor& place, int width) {
    QTextBlock line = place.block();
    for (int passed = 0; passed < 100 && line.isValid() && indentOf(line.text()) == 0; ++passed)
        line = line.previous();
    return line.text().startsWith('\t') ? QString('\t') : QString(width - place.positionInBlock() % width, ' ');
}

std::optional<std::pair<int, int>> bracketsAt(const QTextCursor& place) {
    constexpr int longestLine = 4000;
    for (const int offset : {0, -1})
        if (const auto partner = place.block().length() < longestLine
                                     ? partnerOf(place.block(), place.positionInBlock() + offset)
                                     : std::nullopt)
            return std::pair(place.position() + offset, *partner);
    return std::nullopt;
}

} // namespace fatline::gui
