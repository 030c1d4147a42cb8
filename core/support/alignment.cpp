#include "core/support/alignment.h"

#include <algorithm>

namespace fatline {
namespace {

using Pairs = std::vector<std::pair<size_t, size_t>>;

/// Myers's search. A row holds, for one number of edits, how far in `left` each diagonal gets.
class Search {
public:
    Search(std::span<const uint64_t> left, std::span<const uint64_t> right) : m_left(left), m_right(right) {}

    /// Adds the pairs up to the ends, or up to the furthest point that mostEdits reach, and gives that point.
    std::pair<int64_t, int64_t> run(Pairs& pairs) {
        constexpr int64_t mostEdits = 1500;
        std::pair<int64_t, int64_t> best;
        int64_t bestEdits = 0;
        for (int64_t edits = 0; edits <= mostEdits && best != std::pair(width(), height()); ++edits) {
            m_rows.emplace_back(edits + 1, -1);
            for (int64_t diagonal = -edits; diagonal <= edits; diagonal += 2) {
                int64_t x = entry(edits, diagonal).first;
                if (x < 0)
                    continue;
                while (x < width() && x - diagonal < height() && m_left[x] == m_right[x - diagonal])
                    ++x;
                m_rows.back()[(diagonal + edits) / 2] = static_cast<int32_t>(x);
                if (2 * x - diagonal > best.first + best.second) {
                    best = {x, x - diagonal};
                    bestEdits = edits;
                }
            }
        }
        const size_t first = pairs.size();
        for (int64_t edits = bestEdits, diagonal = best.first - best.second; edits >= 0; --edits) {
            const auto [start, from] = entry(edits, diagonal);
            for (int64_t x = reach(edits, diagonal) - 1; x >= start; --x)
                pairs.emplace_back(x, x - diagonal);
            diagonal = from;
        }
        std::reverse(pairs.begin() + static_cast<ptrdiff_t>(first), pairs.end());
        return best;
    }

private:
    int64_t width() const { return std::ssize(m_left); }
    int64_t height() const { return std::ssize(m_right); }

    int64_t reach(int64_t edits, int64_t diagonal) const {
        return std::abs(diagonal) > edits ? -1 : m_rows[edits][(diagonal + edits) / 2];
    }

    /// Where one more edit gets onto a diagonal, or -1; and from which.
    std::pair<int64_t, int64_t> entry(int64_t edits, int64_t diagonal) const {
        if (edits == 0)
            return {0, 0};
        const int64_t beside = reach(edits - 1, diagonal - 1);
        const int64_t above = reach(edits - 1, diagonal + 1);
        return std::max(std::pair(beside >= 0 && beside < width() ? beside + 1 : -1, diagonal - 1),
                        std::pair(above - diagonal <= height() ? above : -1, diagonal + 1));
    }

    std::span<const uint64_t> m_left, m_right;
    std::vector<std::vector<int32_t>> m_rows;
};

} // namespace

Pairs align(std::span<const uint64_t> left, std::span<const uint64_t> right) {
    Pairs pairs;
    for (size_t x = 0, y = 0; x < left.size() && y < right.size();) {
        const size_t first = pairs.size();
        const auto [across, down] = Search(left.subspan(x), right.subspan(y)).run(pairs);
        for (auto& pair : std::span(pairs).subspan(first))
            pair = {pair.first + x, pair.second + y};
        x += across;
        y += down;
    }
    return pairs;
}

} // namespace fatline
