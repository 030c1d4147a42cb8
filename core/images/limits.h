#pragma once

#include <cstddef>
#include <cstdint>

/// What the readers refuse to go past. docs/inspection.md states each of these.
namespace fatline::limits {

constexpr uint64_t imageBytes = uint64_t(2) << 30;
constexpr uint64_t expandedBundleBytes = uint64_t(16) << 30;
constexpr size_t imagesInContainer = 4096;
constexpr size_t imagesInFile = 500'000;
constexpr int nesting = 4;
constexpr size_t problemsInFile = 100;
constexpr size_t nameBytes = 16384;

} // namespace fatline::limits
