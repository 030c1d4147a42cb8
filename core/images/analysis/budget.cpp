#include "core/images/analysis/budget.h"

#include "core/support/message.h"

namespace fatline {
namespace {

bool isBeyond(const Allowance& allowance, const KernelCopy& copy) {
    const std::optional<uint64_t> value = copy.value(allowance.metric);
    if (allowance.metric == Metric::Scratch && copy.kernel.dynamicStack)
        return true;
    return value && (allowance.metric == Metric::Occupancy ? *value < allowance.amount : *value > allowance.amount);
}

void check(const Allowance& allowance, const KernelTable& table, std::span<const uint32_t> rows,
           Diagnostics& diagnostics) {
    constexpr size_t mostNotes = 10;
    const std::string text = std::string(name(allowance.metric)) + "=" + std::to_string(allowance.amount);
    std::vector<DiagnosticNote> notes;
    size_t checked = 0;
    size_t beyond = 0;
    std::set<std::string> unchecked;
    for (const uint32_t row : rows) {
        for (const KernelCopy& copy : table.rows[row].copies) {
            const Variant& variant = table.columns.all[copy.column];
            if (variant.kind != ImageKind::AmdgpuElf && variant.kind != ImageKind::Cubin)
                continue;
            const std::optional<uint64_t> value = copy.value(allowance.metric);
            const bool isOver = isBeyond(allowance, copy);
            checked += value || isOver ? 1 : 0;
            if (isOver && ++beyond <= mostNotes)
                notes.push_back(
                    {variant.name + ": " + table.rows[row].name + ": " + formatMetric(copy, allowance.metric)});
            if (!value && !isOver &&
                (variant.kind == ImageKind::AmdgpuElf || allowance.metric != Metric::ScalarRegisters))
                unchecked.insert(variant.name);
        }
    }
    if (beyond > 0) {
        diagnostics.push_back(makeError("over-budget", msg("kernels beyond '%1': %2", text, beyond)));
        diagnostics.back().notes = std::move(notes);
    }
    if (checked == 0)
        diagnostics.push_back(
            makeError("check-not-made", msg("'%1' was not checked: no kernel has machine code that records it", text)));
    else if (!unchecked.empty())
        diagnostics.push_back(makeWarning("check-not-made", msg("'%1' was not checked for %2, where it is not recorded",
                                                                text, join({unchecked.begin(), unchecked.end()}))));
}

} // namespace

Result<Budget> parseBudget(std::string_view text) {
    const std::string lower = llvm::StringRef(text).lower();
    Budget budget;
    for (const llvm::StringRef item : llvm::split(lower, ',')) {
        const auto [word, amount] = item.split('=');
        Strings words;
        std::optional<Metric> metric;
        for (const Metric each : allMetrics)
            if (each != Metric::WaveSize && each != Metric::Instructions &&
                words.emplace_back(name(each)) == word.trim())
                metric = each;
        uint64_t number = 0;
        if (!metric || amount.trim().rtrim(metric == Metric::Occupancy ? "%" : "").getAsInteger(10, number))
            return makeError("invalid-budget",
                             msg("'%1' is not a quantity with a whole number, such as registers=128; there are %2",
                                 item.trim(), join(words)));
        budget.push_back({*metric, number});
    }
    return budget;
}

bool isBeyond(const Budget& budget, const KernelRow& row) {
    return llvm::any_of(budget, [&](const Allowance& allowance) {
        return llvm::any_of(row.copies,
                            [&](const KernelCopy& copy) { return copy.kernel.registers && isBeyond(allowance, copy); });
    });
}

Diagnostics checkBudget(const Budget& budget, const KernelTable& table, std::span<const uint32_t> rows) {
    Diagnostics diagnostics;
    for (const Allowance& allowance : budget)
        check(allowance, table, rows, diagnostics);
    return diagnostics;
}

} // namespace fatline
