#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace fatline {

/// The positions of the items that two sequences have in common, in order. It is the longest such list unless the
/// sequences differ in thousands of places, where it gives up a little for speed.
std::vector<std::pair<size_t, size_t>> align(std::span<const uint64_t> left, std::span<const uint64_t> right);

} // namespace fatline
