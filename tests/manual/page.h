#pragma once

#include <QStringList>

namespace fatline::test {

struct CodeBlock {
    QString language;
    QStringList lines;
};

/// A Markdown file, with its fenced blocks taken apart from the rest.
struct Page {
    explicit Page(const QString& path);

    QString path;
    QStringList prose;
    std::vector<CodeBlock> blocks;
};

/// The README and every page of the manual.
std::vector<Page> allPages();

/// What the group of each match holds.
QStringList captures(const QString& text, const QString& pattern);

} // namespace fatline::test
