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

constexpr uint64_t memberBytes = uint64_t(8) << 30;
constexpr uint64_t packageBytes = uint64_t(128) << 30;
/// A package may expand to the first, and the second times its size.
constexpr uint64_t packageAllowanceBytes = uint64_t(256) << 20;
constexpr uint64_t packageRatio = 200;
constexpr size_t membersInPackage = 1'000'000;
constexpr uint64_t indexBytes = uint64_t(256) << 20;
constexpr uint64_t savedReportBytes = uint64_t(1) << 30;

} // namespace fatline::limits
