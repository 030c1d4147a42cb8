#pragma once

#include "core/images/analysis/kernel_table.h"

namespace fatline {

/// The most that any kernel may use; for occupancy, the least that it must reach.
struct Allowance {
    Metric metric = Metric::Spills;
    uint64_t amount = 0;
};

using Budget = std::vector<Allowance>;

/// "spills=0,registers=128,occupancy=25".
Result<Budget> parseBudget(std::string_view text);

bool isBeyond(const Budget& budget, const KernelRow& row);

/// An error for each allowance that one of those rows exceeds or that none has a figure for, and a warning for one that
/// some machine code has no figure for.
Diagnostics checkBudget(const Budget& budget, const KernelTable& table, std::span<const uint32_t> rows);

} // namespace fatline
