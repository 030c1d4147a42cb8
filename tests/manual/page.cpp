#include "tests/manual/page.h"

#include "core/support/files.h"

#include <QRegularExpression>

namespace fatline::test {

Page::Page(const QString& path) : path(path) {
    bool isInBlock = false;
    for (const QString& line : QString::fromStdString(*readFile(path.toStdString())).split('\n')) {
        if (!line.trimmed().startsWith("```"))
            (isInBlock ? blocks.back().lines : prose).append(line);
        else if (!std::exchange(isInBlock, !isInBlock))
            blocks.push_back({line.trimmed().mid(3)});
    }
}

std::vector<Page> allPages() {
    std::vector<Page> pages{Page(FATLINE_SOURCE_DIR "/README.md")};
    for (const std::string& path : listFolder(FATLINE_SOURCE_DIR "/docs"))
        if (path.ends_with(".md"))
            pages.emplace_back(QString::fromStdString(path));
    return pages;
}

QStringList captures(const QString& text, const QString& pattern) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

} // namespace fatline::test
