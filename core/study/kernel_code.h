#pragma once

#include "core/images/analysis/comparison.h"
#include "core/images/code/code_diff.h"
#include "core/images/code/instructions.h"
#include "core/study/study.h"

namespace fatline {

enum class CodeForm { Machine, Ptx, Ir };

/// Occupancy in percent where only one quantity is varied.
struct OccupancyCurve {
    Occupancy::Limit over = Occupancy::Limit::None;
    uint32_t current = 0;
    std::vector<std::pair<uint32_t, uint32_t>> steps; ///< each holds up to and including its value
};

struct SpillCount {
    size_t stores = 0;
    size_t reloads = 0;
};

struct KernelCode {
    std::string arch;
    StudiedKernel kernel;
    CodeForm form = CodeForm::Machine;
    Listing listing; ///< of machine code, the instructions that ship; its paths are whole
    /// For each of the listing's places, the innermost line that lies in the project, or else the outermost.
    std::vector<SourceLocation> ownLines;
    /// How many instructions the compile with line tables has otherwise; none if there was nothing to compare.
    std::optional<size_t> differing;

    std::optional<uint32_t> peakLine; ///< the first with the most live registers
    std::map<SourceLocation, SpillCount> spills;
    std::array<size_t, instructionClasses> mix{};
    std::vector<OccupancyCurve> curves;

    std::optional<Listing> baseline; ///< as it was pinned
    std::vector<DiffRow> changes;
    std::vector<MetricChange> figures; ///< of the baseline and of now, whether they differ or not

    const SourceLocation& ownLineOf(size_t line) const { return ownLines[listing.lines[line].place]; }
};

struct KernelCodes {
    std::vector<KernelCode> kernels;
    Diagnostics diagnostics;
};

/// Where that form cannot be had, it gives another and a warning.
KernelCodes readKernels(const Study& study, const ArchCode& code, const StudiedKernels& kernels, CodeForm form,
                        std::stop_token stop);

/// Those at or beside the kernel's lines.
Diagnostics remarksOf(const KernelCode& kernel, const ArchCode& code);

/// Every figure that both have.
std::vector<MetricChange> figuresOf(const KernelCopy& before, const KernelCopy& after);

std::vector<OccupancyCurve> occupancyCurves(const std::string& arch, const Kernel& kernel);

} // namespace fatline
