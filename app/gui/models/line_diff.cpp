#include "app/gui/models/line_diff.h"

#include "core/support/alignment.h"

#include <QStringList>

namespace fatline::gui {
namespace {

/// The pairs of lines that are the same, and last the two counts.
std::vector<std::pair<size_t, size_t>> sameLines(const QString& before, const QString& after) {
    const auto hashes = [](const QString& text) {
        std::vector<uint64_t> all;
        for (const QStringView line : qTokenize(text, u'\n'))
            all.push_back(qHash(line));
        return all;
    };
    const std::vector<uint64_t> left = hashes(before);
    const std::vector<uint64_t> right = hashes(after);
    std::vector<std::pair<size_t, size_t>> pairs = align(left, right);
    pairs.emplace_back(left.size(), right.size());
    return pairs;
}

} // namespace

std::vector<int> linesNow(const QString& before, const QString& after) {
    std::vector<int> lines;
    size_t first = 0;
    for (const auto& [left, right] : sameLines(before, after)) {
        // Lines are more often added above the one that is being mended than below it.
        while (lines.size() < left)
            lines.push_back(static_cast<int>(std::max(first + (left - lines.size()), right) - (left - lines.size())) +
                            1);
        lines.push_back(static_cast<int>(right) + 1);
        first = right + 1;
    }
    return lines;
}

QString differenceOf(const QString& before, const QString& after) {
    const QStringList old = before.split('\n');
    const QStringList now = after.split('\n');
    QStringList lines;
    qsizetype nextOld = 0;
    qsizetype nextNow = 0;
    for (const auto& [left, right] : sameLines(before, after)) {
        if (std::cmp_less(nextOld, left) || std::cmp_less(nextNow, right))
            lines << QString("@ %1").arg(nextOld + 1);
        while (std::cmp_less(nextOld++, left))
            lines << "− " + old[nextOld - 1];
        while (std::cmp_less(nextNow++, right))
            lines << "+ " + now[nextNow - 1];
    }
    return lines.join('\n');
}

} // namespace fatline::gui
