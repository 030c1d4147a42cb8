#pragma once

#include "core/images/analysis/kernel_table.h"

namespace fatline {

struct MetricChange {
    Metric metric = Metric::Registers;
    uint64_t before = 0;
    uint64_t after = 0;

    /// By how much it got worse: more of anything but occupancy. 0 if it did not.
    uint64_t loss() const;
};

/// "Registers 32 → 40".
std::string describe(const MetricChange& change);

struct Change {
    enum class Kind { ArchLost, ArchAdded, KernelLost, KernelAdded, KernelChanged, CodeChanged };

    Kind kind = Kind::KernelChanged;
    std::string variant;
    std::string kernel; ///< empty for an arch
    /// For what was added: its spills and scratch against none, and for a kernel what it takes beyond the most
    /// demanding old one.
    std::vector<MetricChange> metrics;
    std::string oldKernel; ///< if its parameters changed
};

/// "arch-lost", "kernel-changed".
std::string_view name(Change::Kind kind);

/// For people: "Arch lost".
std::string describe(Change::Kind kind);

struct VariantTotals {
    std::string variant;
    uint64_t codeBefore = 0;
    uint64_t codeAfter = 0;
};

struct Comparison {
    std::vector<Change> changes;       ///< by kind, kernel and arch
    std::vector<VariantTotals> totals; ///< machine code, of the archs that both have
    std::string summary;               ///< counts the changes
};

enum class CompareCode { No, Yes };

/// Kernels are matched by readable name, then by that without the parameters, and OpenMP regions that only moved by
/// their order in their function. The kernels of an arch that was lost or added are not listed.
Comparison compare(const KernelTable& before, const KernelTable& after, CompareCode code = CompareCode::No);

/// Disassembles AMD kernels, whose instructions differ in length, to fill in their counts. Kernels whose code is the
/// same in `unlessSameIn` are left out.
void countInstructions(std::span<const DeviceImage> images, KernelTable& table, const KernelTable* unlessSameIn,
                       std::stop_token stop = {});

} // namespace fatline
