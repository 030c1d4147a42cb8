#include "core/images/analysis/kernel_table.h"

#include "core/images/each_image.h"
#include "core/images/kernel_name.h"
#include "core/support/message.h"
#include "core/support/parallel.h"

#include <llvm/ADT/DenseMap.h>

#include <numeric>

namespace fatline {
namespace {

using llvm::StringRef;

std::optional<Occupancy> occupancyIn(const std::string& arch, const Kernel& kernel, uint32_t blockSize) {
    return kernel.registers ? occupancyOf(arch, resourceUseOf(kernel, blockSize)) : std::nullopt;
}

/// Each distinct symbol is demangled once.
std::vector<KernelRow> assignRows(std::vector<std::vector<KernelCopy>>& images) {
    llvm::DenseMap<StringRef, uint32_t> numbers;
    std::vector<StringRef> symbols;
    for (std::vector<KernelCopy>& copies : images) {
        for (KernelCopy& copy : copies) {
            const auto [entry, isNew] = numbers.try_emplace(copy.kernel.name, symbols.size());
            if (isNew)
                symbols.push_back(entry->first);
            copy.row = entry->second;
        }
    }
    Strings names(symbols.size());
    constexpr size_t batchSize = 256;
    forEachInParallel(llvm::divideCeil(symbols.size(), batchSize), [&](size_t batch) {
        for (size_t number = batch * batchSize; number < std::min((batch + 1) * batchSize, symbols.size()); ++number)
            names[number] = readableName(symbols[number]);
    });

    std::vector<uint32_t> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    llvm::sort(order, [&](uint32_t left, uint32_t right) { return names[left] < names[right]; });
    std::vector<KernelRow> rows;
    std::vector<uint32_t> rowOfSymbol(names.size());
    for (const uint32_t number : order) {
        if (rows.empty() || rows.back().name != names[number])
            rows.push_back({std::move(names[number])});
        rowOfSymbol[number] = rows.size() - 1;
    }
    for (std::vector<KernelCopy>& copies : images) {
        for (KernelCopy& copy : copies) {
            copy.row = rowOfSymbol[copy.row];
            rows[copy.row].copies.push_back(std::move(copy));
        }
        copies = {};
    }
    return rows;
}

/// The order owes nothing to that of the file, so that relinking in another order changes no cell.
void sortCopies(KernelRow& row) {
    const auto demand = [](const KernelCopy& copy) {
        const Kernel& kernel = copy.kernel;
        return std::tuple(kernel.spills(), kernel.registers, kernel.scratchBytes, kernel.sharedBytes, kernel.codeSize,
                          kernel.scalarRegisters, kernel.maxBlockSize, kernel.codeHash, ~copy.image);
    };
    std::ranges::sort(row.copies, [&](const KernelCopy& left, const KernelCopy& right) {
        return left.column != right.column ? left.column < right.column : demand(left) > demand(right);
    });
}

bool matches(const KernelRow& row, const RowQuery& query, const Strings& words) {

    if ((query.onlyHoles && !row.hasHole) || (query.onlySpills && !row.spills))
        return false;
    if (words.empty())
        return true;
    const std::string names = StringRef(row.name + '\n' + row.copies.front().kernel.name).lower();
    return llvm::all_of(words, [&](const std::string& word) { return names.find(word) != std::string::npos; });
}

/// Higher is worse.
std::optional<int64_t> badness(const KernelRow& row, Metric metric, std::optional<size_t> column) {
    std::optional<int64_t> worst;
    for (const KernelCopy& copy : column ? row.cell(*column) : std::span(row.copies))
        if (const auto value = copy.value(metric))
            worst =
                std::max(worst, std::optional(static_cast<int64_t>(*value) * (metric == Metric::Occupancy ? -1 : 1)));
    return worst;
}

} // namespace

std::string_view name(Metric metric) {
    constexpr std::array names{"registers", "scalar-registers", "spills", "scratch",      "shared",
                               "wave-size", "occupancy",        "size",   "instructions", "copies"};
    return names.at(static_cast<size_t>(metric));
}

std::string describe(Metric metric) {
    constexpr std::array texts{msgLater("Registers"), msgLater("Scalar registers"), msgLater("Spills"),
                               msgLater("Scratch"),   msgLater("Shared memory"),    msgLater("Wave size"),
                               msgLater("Occupancy"), msgLater("Code size"),        msgLater("Instructions"),
                               msgLater("Copies")};
    return msg(texts.at(static_cast<size_t>(metric)));
}

std::string formatMetric(Metric metric, uint64_t value) {
    const bool isBytes = metric == Metric::Scratch || metric == Metric::Shared || metric == Metric::CodeSize;
    return std::to_string(value) + (isBytes ? " B" : metric == Metric::Occupancy ? "%" : "");
}

std::string formatMetric(const KernelCopy& copy, Metric metric) {
    const std::optional<uint64_t> value = copy.value(metric);
    if (metric == Metric::Scratch && copy.kernel.dynamicStack)
        return msg("%1 + stack", formatMetric(metric, value.value_or(0)));
    return value ? formatMetric(metric, *value) : "-";
}

std::optional<uint64_t> KernelCopy::value(Metric metric) const {
    switch (metric) {
    case Metric::Registers: return kernel.registers;
    case Metric::ScalarRegisters: return kernel.scalarRegisters;
    case Metric::Spills: return kernel.spills();
    case Metric::Scratch: return kernel.scratchBytes;
    case Metric::Shared: return kernel.sharedBytes;
    case Metric::WaveSize: return kernel.waveSize;
    case Metric::Occupancy: return occupancy ? std::optional(occupancy->percent()) : std::nullopt;
    case Metric::CodeSize: return kernel.codeSize;
    case Metric::Instructions: return kernel.instructions;
    case Metric::Copies: break;
    }
    return std::nullopt;
}

std::span<const KernelCopy> KernelRow::cell(size_t column) const {
    const auto first = llvm::partition_point(copies, [&](const KernelCopy& copy) { return copy.column < column; });
    return {first,
            std::partition_point(first, copies.end(), [&](const KernelCopy& copy) { return copy.column == column; })};
}

bool KernelTable::isHole(const KernelRow& row, size_t column) const {
    const Variant& here = columns.all[column];
    return isComplete[column] && row.cell(column).empty() && llvm::any_of(row.copies, [&](const KernelCopy& copy) {
               const Variant& there = columns.all[copy.column];
               return there.vendor == here.vendor && there.linkInput == here.linkInput;
           });
}

KernelTable readKernelTable(std::span<const DeviceImage> images, std::stop_token stop) {
    KernelsOfImages kernels(images.size());
    std::vector<Strings> compilers(images.size());
    const auto read = [&](size_t position, StringRef bytes) -> Status {
        Result<ImageContents> contents = readContents(images[position], bytes, ReadSymbols::No);
        if (!contents)
            return contents.error();
        kernels[position] = std::move(contents->kernels);
        compilers[position] = std::move(contents->compilers);
        return {};
    };
    Diagnostics diagnostics = visitImages(
        images,
        [&](size_t position) { return hasReadableContents(images[position].kind) || isUnrecognised(images[position]); },
        read, stop);
    KernelTable table =
        tabulateKernels(images, stop.stop_requested() ? KernelsOfImages(images.size()) : std::move(kernels));
    table.compilers = std::move(compilers);
    table.diagnostics = std::move(diagnostics);
    return table;
}

KernelTable tabulateKernels(std::span<const DeviceImage> images, KernelsOfImages kernels) {
    KernelTable table{.columns = variantsOf(images), .compilers = std::vector<Strings>(images.size())};
    table.isComplete.assign(table.columns.all.size(), true);
    std::vector<std::vector<KernelCopy>> copies(images.size());
    for (uint32_t position = 0; position < images.size(); ++position) {
        const uint32_t column = table.columns.ofImage[position];
        table.wasRead.push_back(kernels[position].has_value());
        if (!kernels[position])
            table.isComplete[column] = false;
        for (Kernel& kernel : std::move(kernels[position]).value_or(std::vector<Kernel>()))
            copies[position].push_back({.kernel = std::move(kernel), .image = position, .column = column});
    }
    table.rows = assignRows(copies);
    for (KernelRow& row : table.rows) {
        sortCopies(row);
        row.spills = llvm::any_of(row.copies, [](const KernelCopy& copy) { return copy.kernel.spills() > 0U; });
        for (size_t column = 0; column < table.columns.all.size() && !row.hasHole; ++column)
            row.hasHole = table.isHole(row, column);
    }
    constexpr size_t fewestMeantHoles = 50;
    const size_t holes = std::ranges::count_if(table.rows, &KernelRow::hasHole);
    table.picksKernelsByGpu = holes >= fewestMeantHoles && holes * 10 >= table.rows.size();
    assumeBlockSize(table, 0);
    return table;
}

void assumeBlockSize(KernelTable& table, uint32_t blockSize) {
    for (KernelRow& row : table.rows)
        for (KernelCopy& copy : row.copies)
            copy.occupancy = occupancyIn(table.columns.all[copy.column].arch, copy.kernel, blockSize);
}

std::vector<uint32_t> selectRows(const KernelTable& table, const RowQuery& query) {
    const Strings words = split(std::string_view(StringRef(query.text).lower()), ' ');
    std::vector<uint32_t> rows;
    std::vector<std::optional<int64_t>> keys(table.rows.size());
    for (uint32_t index = 0; index < table.rows.size(); ++index) {
        if (!matches(table.rows[index], query, words))
            continue;
        rows.push_back(index);
        keys[index] = query.sortBy ? badness(table.rows[index], *query.sortBy, query.sortColumn) : -int64_t(index);
        if (keys[index] && query.reversed)
            keys[index] = -*keys[index];
    }
    std::ranges::sort(rows, [&](uint32_t left, uint32_t right) {
        return std::pair(keys[left], right) > std::pair(keys[right], left);
    });
    return rows;
}

KernelTable withRows(const KernelTable& table, std::vector<uint32_t> rows) {
    KernelTable part{table.columns, {}, table.compilers, table.wasRead, table.isComplete, table.diagnostics};
    llvm::sort(rows);
    for (const uint32_t row : rows)
        for (KernelCopy& copy : part.rows.emplace_back(table.rows[row]).copies)
            copy.row = part.rows.size() - 1;
    return part;
}

ResourceUse resourceUseOf(const Kernel& kernel, uint32_t blockSize) {
    constexpr uint32_t usualBlockSize = 256;
    constexpr uint32_t largestBlockSize = 1024;
    return {.blockSize = blockSize == 0 ? kernel.maxBlockSize.value_or(usualBlockSize)
                                        : std::min(blockSize, kernel.maxBlockSize.value_or(largestBlockSize)),
            .registers = kernel.registers.value_or(0),
            .scalarRegisters = kernel.scalarRegisters.value_or(0),
            .sharedBytes = kernel.sharedBytes.value_or(0) - kernel.reservedSharedBytes,
            .waveSize = kernel.waveSize.value_or(0),
            .computeUnitMode = kernel.computeUnitMode};
}

} // namespace fatline
