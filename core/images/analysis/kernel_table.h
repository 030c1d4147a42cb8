#pragma once

#include "core/gpu/occupancy.h"
#include "core/images/analysis/variants.h"
#include "core/images/image_contents.h"

#include <stop_token>

namespace fatline {

enum class Metric {
    Registers,
    ScalarRegisters,
    Spills,
    Scratch,
    Shared,
    WaveSize,
    Occupancy,
    CodeSize,
    Instructions,
    Copies
};

/// Those that one copy of a kernel has.
constexpr std::array allMetrics{Metric::Registers, Metric::ScalarRegisters, Metric::Spills,
                                Metric::Scratch,   Metric::Shared,          Metric::WaveSize,
                                Metric::Occupancy, Metric::CodeSize,        Metric::Instructions};

/// As options and JSON have it: "scalar-registers".
std::string_view name(Metric metric);

/// For people: "Scalar registers".
std::string describe(Metric metric);

/// A count, a number of bytes or a percentage.
std::string formatMetric(Metric metric, uint64_t value);

/// One kernel in one image.
struct KernelCopy {
    Kernel kernel;
    std::optional<Occupancy> occupancy;
    uint32_t image = 0; ///< the position among the images that the table was made from
    uint32_t column = 0;
    uint32_t row = 0;

    std::optional<uint64_t> value(Metric metric) const;
};

/// "-" if it is not known. Scratch that a recursive kernel adds to is "96 B + stack".
std::string formatMetric(const KernelCopy& copy, Metric metric);

/// The kernels of one readableName.
struct KernelRow {
    std::string name;
    std::vector<KernelCopy> copies; ///< by column, and in each the most demanding first
    bool spills = false;
    bool hasHole = false;

    std::span<const KernelCopy> cell(size_t column) const;
};

/// Kernels by arch. It does not refer to the file, so it can be kept to compare a later build with.
struct KernelTable {
    Variants columns;
    std::vector<KernelRow> rows;    ///< by name
    std::vector<Strings> compilers; ///< for each image
    std::vector<bool> wasRead;      ///< for each image
    std::vector<bool> isComplete;   ///< for each column: all its images were read
    Diagnostics diagnostics;

    /// The kernel is missing here, although a column of the same vendor and stage of the build has it.
    bool isHole(const KernelRow& row, size_t column) const;

    /// So many kernels have holes that they must be meant, as in cuBLAS.
    bool picksKernelsByGpu = false;
};

KernelTable readKernelTable(std::span<const DeviceImage> images, std::stop_token stop = {});

/// Of each image; none if they could not be read.
using KernelsOfImages = std::vector<std::optional<std::vector<Kernel>>>;
KernelTable tabulateKernels(std::span<const DeviceImage> images, KernelsOfImages kernels);

/// Works out occupancy for blocks of this size, or as near as each kernel allows. With 0, as at first, it is the
/// kernel's launch bound, or 256 if it has none.
void assumeBlockSize(KernelTable& table, uint32_t blockSize);
ResourceUse resourceUseOf(const Kernel& kernel, uint32_t blockSize);

struct RowQuery {
    std::string text; ///< words, each of which the name or the symbol must hold, in any case
    bool onlyHoles = false;
    bool onlySpills = false;

    std::optional<Metric> sortBy;     ///< the worst first; none sorts by name
    std::optional<size_t> sortColumn; ///< none: the worst of any column
    bool reversed = false;
};

/// Indices of rows. Those without the value to sort by come last.
std::vector<uint32_t> selectRows(const KernelTable& table, const RowQuery& query);

/// A copy with only those rows.
KernelTable withRows(const KernelTable& table, std::vector<uint32_t> rows);

} // namespace fatline
