#include "core/images/analysis/comparison.h"

#include "core/images/code/amdgpu_decoder.h"
#include "core/images/each_image.h"
#include "core/images/kernel_name.h"
#include "core/support/message.h"

namespace fatline {
namespace {

using Kind = Change::Kind;

struct RowPair {
    const KernelRow* before = nullptr;
    const KernelRow* after = nullptr;
};

/// Within each function that has as many regions as before, pairs them in order, whatever their lines.
void pairOpenMpRegions(std::map<std::string_view, RowPair>& pairs) {
    using Regions = std::map<std::pair<unsigned, unsigned>, const KernelRow*>;
    std::map<std::string, std::pair<Regions, Regions>> functions;
    for (const auto& [name, pair] : pairs) {
        const KernelRow* row = pair.before ? pair.before : pair.after;
        if (const auto region = openMpRegion(row->copies.front().kernel.name)) {
            if (pair.before)
                functions[region->function].first[{region->line, region->ordinal}] = pair.before;
            if (pair.after)
                functions[region->function].second[{region->line, region->ordinal}] = pair.after;
        }
    }
    for (const auto& [before, after] : llvm::make_second_range(functions)) {
        if (before.size() != after.size())
            continue;
        for (const KernelRow* row : llvm::make_second_range(before))
            pairs.erase(row->name);
        for (const auto& [old, current] : llvm::zip(before, after))
            pairs[current.second->name] = {old.second, current.second};
    }
}

/// Of several overloads that came or went, none can be told to be another.
void pairChangedParameters(std::map<std::string_view, RowPair>& pairs) {
    std::map<std::string_view, std::vector<RowPair>> unpaired;
    for (const auto& [name, pair] : pairs)
        if (!pair.before || !pair.after)
            unpaired[withoutParameters(name)].push_back(pair);
    for (const std::vector<RowPair>& alike : llvm::make_second_range(unpaired)) {
        const RowPair pair{alike.front().before ? alike.front().before : alike.back().before,
                           alike.front().after ? alike.front().after : alike.back().after};
        if (alike.size() == 2 && pair.before && pair.after) {
            pairs.erase(pair.before->name);
            pairs[pair.after->name] = pair;
        }
    }
}

std::map<std::string_view, RowPair> pairRows(const KernelTable& before, const KernelTable& after) {
    std::map<std::string_view, RowPair> pairs;
    for (const KernelRow& row : before.rows)
        pairs[row.name].before = &row;
    for (const KernelRow& row : after.rows)
        pairs[row.name].after = &row;
    pairOpenMpRegions(pairs);
    pairChangedParameters(pairs);
    return pairs;
}

std::optional<size_t> findColumn(const KernelTable& table, const std::string& name) {
    const std::vector<Variant>& all = table.columns.all;
    const auto found = std::ranges::find(all, name, &Variant::name);
    return found == all.end() ? std::nullopt : std::optional<size_t>(found - all.begin());
}

std::span<const KernelCopy> cellOf(const KernelRow* row, std::optional<size_t> column) {
    return row && column ? row->cell(*column) : std::span<const KernelCopy>();
}

uint64_t codeIn(std::span<const KernelCopy> cell) {
    uint64_t bytes = 0;
    for (const KernelCopy& copy : cell)
        bytes += copy.kernel.codeSize.value_or(0);
    return bytes;
}

/// Copies from several units are paired by their rank. Of each metric, the change that matters most is kept.
std::vector<MetricChange> changedMetrics(std::span<const KernelCopy> before, std::span<const KernelCopy> after) {
    std::vector<MetricChange> changes;
    for (const Metric metric : allMetrics) {
        std::optional<MetricChange> worst;
        for (const auto& [oldCopy, newCopy] : llvm::zip(before, after)) {
            const auto old = oldCopy.value(metric);
            const auto current = newCopy.value(metric);
            if (!old || !current || old == current)
                continue;
            if (const MetricChange change{metric, *old, *current}; !worst || change.loss() > worst->loss())
                worst = change;
        }
        if (worst)
            changes.push_back(*worst);
    }
    if (before.size() != after.size())
        changes.push_back({Metric::Copies, before.size(), after.size()});
    return changes;
}

using Demands = std::map<Metric, uint64_t>;

void addDemands(Demands& worst, std::span<const KernelCopy> copies) {
    for (const KernelCopy& copy : copies)
        for (const Metric metric : {Metric::Registers, Metric::ScalarRegisters, Metric::Spills, Metric::Scratch,
                                    Metric::Shared, Metric::Occupancy})
            if (const auto value = copy.value(metric))
                if (uint64_t& known = worst.try_emplace(metric, *value).first->second;
                    MetricChange{metric, known, *value}.loss() > 0)
                    known = *value;
}

Demands demandsOf(const KernelTable& table, size_t column) {
    Demands worst;
    for (const KernelRow& row : table.rows)
        addDemands(worst, row.cell(column));
    return worst;
}

std::vector<MetricChange> excess(const Demands& added, Demands usual) {
    usual[Metric::Spills] = usual[Metric::Scratch] = 0;
    std::vector<MetricChange> changes;
    for (const auto& [metric, value] : added)
        if (const auto known = usual.find(metric);
            known != usual.end() && MetricChange{metric, known->second, value}.loss() > 0)
            changes.push_back({metric, known->second, value});
    return changes;
}

bool hasSameCode(std::span<const KernelCopy> left, std::span<const KernelCopy> right) {
    const auto hashOf = [](const KernelCopy& copy) { return copy.kernel.codeHash; };
    return std::ranges::equal(left, right, {}, hashOf, hashOf);
}

struct ColumnPair {
    size_t before = 0;
    size_t after = 0;
    bool isComplete = false;
    Demands oldDemands;
};

void compareColumn(const std::map<std::string_view, RowPair>& pairs, const ColumnPair& columns, const Variant& variant,
                   CompareCode code, Comparison& comparison) {
    // The length of PTX goes with the names and labels in it, and so with unit IDs and order.
    const bool hasMetrics = variant.kind != ImageKind::Ptx && variant.kind != ImageKind::Bitcode;
    VariantTotals totals{variant.name};
    for (const auto& [name, pair] : pairs) {
        const auto before = cellOf(pair.before, columns.before);
        const auto after = cellOf(pair.after, columns.after);
        totals.codeBefore += codeIn(before);
        totals.codeAfter += codeIn(after);
        Change change{Kind::KernelChanged, variant.name, std::string(name)};
        if (before.empty() || after.empty()) {
            Demands demands;
            addDemands(demands, after);
            change.kind = before.empty() ? Kind::KernelAdded : Kind::KernelLost;
            change.metrics = excess(demands, columns.oldDemands);
            if (before.empty() != after.empty() && columns.isComplete)
                comparison.changes.push_back(std::move(change));
            continue;
        }
        if (pair.before->name != name && !openMpRegion(after.front().kernel.name))
            change.oldKernel = pair.before->name;
        if (hasMetrics)
            change.metrics = changedMetrics(before, after);
        if (change.metrics.empty() && change.oldKernel.empty())
            change.kind = Kind::CodeChanged;
        if (change.kind != Kind::CodeChanged || (code == CompareCode::Yes && before.front().kernel.codeHash != 0 &&
                                                 after.front().kernel.codeHash != 0 && !hasSameCode(before, after)))
            comparison.changes.push_back(std::move(change));
    }
    if (hasMetrics && hasReadableContents(variant.kind))
        comparison.totals.push_back(std::move(totals));
}

std::string summarise(const Comparison& comparison) {
    if (comparison.changes.empty())
        return msg("No change in archs, kernels, resources or size.");
    const auto count = [&](Kind kind) {
        std::set<std::string_view> names;
        for (const Change& change : comparison.changes)
            if (std::min(change.kind, Kind::KernelChanged) == kind)
                names.insert(change.kernel.empty() ? change.variant : change.kernel);
        return names.size();
    };
    return msg("Archs: %1 lost, %2 added. Kernels: %3 lost, %4 added, %5 changed.", count(Kind::ArchLost),
               count(Kind::ArchAdded), count(Kind::KernelLost), count(Kind::KernelAdded), count(Kind::KernelChanged));
}

} // namespace

uint64_t MetricChange::loss() const {
    const auto [better, worse] = metric == Metric::Occupancy ? std::pair(after, before) : std::pair(before, after);
    return metric != Metric::WaveSize && worse > better ? worse - better : 0;
}

std::string describe(const MetricChange& change) {
    return describe(change.metric) + " " + formatMetric(change.metric, change.before) + " → " +
           formatMetric(change.metric, change.after);
}

std::string_view name(Kind kind) {
    constexpr std::array names{"arch-lost",    "arch-added",     "kernel-lost",
                               "kernel-added", "kernel-changed", "code-changed"};
    return names.at(static_cast<size_t>(kind));
}

std::string describe(Kind kind) {
    constexpr std::array texts{msgLater("Arch lost"),    msgLater("Arch added"),     msgLater("Kernel lost"),
                               msgLater("Kernel added"), msgLater("Kernel changed"), msgLater("Only the code changed")};
    return msg(texts.at(static_cast<size_t>(kind)));
}

Comparison compare(const KernelTable& before, const KernelTable& after, CompareCode code) {
    Comparison comparison;
    for (const Variant& variant : before.columns.all)
        if (!findColumn(after, variant.name))
            comparison.changes.push_back({Kind::ArchLost, variant.name});
    const auto pairs = pairRows(before, after);
    for (size_t column = 0; column < after.columns.all.size(); ++column) {
        const Variant& variant = after.columns.all[column];
        if (const auto old = findColumn(before, variant.name))
            compareColumn(pairs,
                          {*old, column, before.isComplete[*old] && after.isComplete[column], demandsOf(before, *old)},
                          variant, code, comparison);
        else
            comparison.changes.push_back({Kind::ArchAdded, variant.name, "", excess(demandsOf(after, column), {})});
    }
    llvm::sort(comparison.changes, [](const Change& left, const Change& right) {
        const auto order = std::tie(left.kind, left.kernel) <=> std::tie(right.kind, right.kernel);
        return order != 0 ? order < 0 : archComesBefore(left.variant, right.variant);
    });
    comparison.summary = summarise(comparison);
    return comparison;
}

void countInstructions(std::span<const DeviceImage> images, KernelTable& table, const KernelTable* unlessSameIn,
                       std::stop_token stop) {
    std::vector<const KernelRow*> otherRows(table.rows.size());
    std::vector<std::optional<size_t>> otherColumns(table.columns.all.size());
    if (unlessSameIn) {
        for (const auto& [name, pair] : pairRows(*unlessSameIn, table))
            if (pair.after)
                otherRows[pair.after - table.rows.data()] = pair.before;
        for (size_t column = 0; column < otherColumns.size(); ++column)
            otherColumns[column] = findColumn(*unlessSameIn, table.columns.all[column].name);
    }
    std::vector<std::vector<Kernel*>> wanted(images.size());
    for (KernelRow& row : table.rows) {
        for (KernelCopy& copy : row.copies) {
            const auto other = cellOf(otherRows[copy.row], otherColumns[copy.column]);
            if (images[copy.image].kind == ImageKind::AmdgpuElf && copy.kernel.codeSize && !copy.kernel.instructions &&
                (!unlessSameIn || (!other.empty() && !hasSameCode(other, row.cell(copy.column)))))
                wanted[copy.image].push_back(&copy.kernel);
        }
    }
    const auto count = [&](size_t position, llvm::StringRef bytes) -> Status {
        const auto decoder =
            AmdgpuDecoder::create(images[position].arch, wanted[position].front()->waveSize.value_or(0));
        for (Kernel* kernel : wanted[position])
            if (decoder && !stop.stop_requested())
                kernel->instructions = decoder->count(bytes.substr(kernel->codeOffset, *kernel->codeSize));
        return {};
    };
    llvm::append_range(table.diagnostics,
                       visitImages(images, [&](size_t position) { return !wanted[position].empty(); }, count, stop));
}

} // namespace fatline
