#include "core/study/kernel_code.h"

#include "core/images/code/code_listing.h"
#include "core/images/kernel_name.h"
#include "core/support/message.h"
#include "core/support/parallel.h"
#include "core/support/path.h"

namespace fatline {
namespace {

/// The listings of one image, by readable name.
struct Reading {
    const DeviceImage* image = nullptr;
    ListingOptions options;
    std::map<std::string, Listing> listings;
    std::optional<Diagnostic> error;
    std::string whyUncounted;

    /// nvdisasm takes as long to start as to read a kernel, so several are read in one go.
    void read(const StudiedKernels& kernels) {
        if (!image || kernels.empty())
            return;
        std::string symbol;
        if (const Result<ImageContents> contents = readContents(*image, ReadSymbols::No);
            contents && kernels.size() == 1)
            for (const Kernel& kernel : contents->kernels)
                if (readableName(kernel.name) == kernels.front().name)
                    symbol = kernel.name;
        Result<Listings> all = readListings(*image, symbol, options);
        // nvdisasm refuses to count in a kernel that has all 255 registers.
        if (!all && image->kind == ImageKind::Cubin && std::exchange(options.countsLiveRegisters, false)) {
            whyUncounted = all.error().message;
            all = readListings(*image, symbol, {false, false, options.stop});
        }
        if (!all)
            error = all.error();
        else
            for (Listing& listing : *all)
                listings.emplace(readableName(listing.symbol), std::move(listing));
    }

    Listing* find(const std::string& name) {
        const auto found = listings.find(name);
        return found == listings.end() ? nullptr : &found->second;
    }
};

uint32_t instructionsIn(const Listing& listing) {
    return std::ranges::count_if(listing.lines, &CodeLine::isInstruction);
}

void findOwnLines(KernelCode& code, const Study& study) {
    for (InlineChain& chain : code.listing.places) {
        for (SourceLocation& frame : chain)
            frame.file = absolutePath(joinPath(study.projectFolder, frame.file));
        const auto own = llvm::find_if(chain, [&](const SourceLocation& frame) {
            return frame.file == study.source || pathBelow(study.projectFolder, frame.file) != frame.file;
        });
        code.ownLines.push_back(own != chain.end() ? *own : chain.empty() ? SourceLocation() : chain.back());
    }
}

void summarise(KernelCode& code) {
    const std::vector<CodeLine>& lines = code.listing.lines;
    for (const auto& [index, line] : llvm::enumerate(lines)) {
        if (!line.isInstruction())
            continue;
        ++code.mix.at(static_cast<size_t>(classOf(line, code.listing.kind)));
        if (line.liveRegisters && (!code.peakLine || line.liveRegisters > lines[*code.peakLine].liveRegisters))
            code.peakLine = index;
        if (line.spill != Spill::None)
            ++(code.spills[code.ownLineOf(index)].*
               (line.spill == Spill::Store ? &SpillCount::stores : &SpillCount::reloads));
    }
    code.curves = occupancyCurves(code.arch, code.kernel.copy.kernel);
}

CodeForm availableForm(const ArchCode& code, CodeForm wanted, Diagnostics& diagnostics) {
    if ((wanted == CodeForm::Ptx && code.ptx) || (wanted == CodeForm::Ir && code.ir))
        return wanted;
    if (wanted != CodeForm::Machine)
        diagnostics.push_back(makeWarning("no-such-form", msg("this compile for %1 has no %2 to show", code.arch,
                                                              wanted == CodeForm::Ptx ? "PTX" : "LLVM IR")));
    if (const Result<std::string> found = findNvdisasm(); !found && code.shipped.kind == ImageKind::Cubin && code.ptx) {
        diagnostics.emplace_back(found.error()).severity = Severity::Warning;
        return CodeForm::Ptx;
    }
    return CodeForm::Machine;
}

} // namespace

KernelCodes readKernels(const Study& study, const ArchCode& code, const StudiedKernels& kernels, CodeForm form,
                        std::stop_token stop) {
    KernelCodes result;
    form = availableForm(code, form, result.diagnostics);
    const bool isMachine = form == CodeForm::Machine;
    const auto ifMachine = [&](const auto& image) { return isMachine && image ? &*image : nullptr; };
    std::array readings{Reading{isMachine               ? &code.shipped
                                : form == CodeForm::Ptx ? &*code.ptx
                                                        : &*code.ir,
                                {!isMachine, true, stop}},
                        Reading{ifMachine(code.withLines), {true, false, stop}},
                        Reading{ifMachine(code.pinned), {false, false, stop}}};
    forEachInParallel(readings.size(), [&](size_t index) { readings.at(index).read(kernels); });
    auto& [shown, withLines, pinned] = readings;
    if (const auto* failed = llvm::find_if(readings, [](const Reading& each) { return each.error; });
        failed != readings.end())
        result.diagnostics.push_back(*failed->error);
    else if (!shown.whyUncounted.empty())
        result.diagnostics.push_back(
            makeNote("no-live-registers", msg("live registers are not shown: %1", shown.whyUncounted)));

    for (const StudiedKernel& kernel : kernels) {
        KernelCode& read = result.kernels.emplace_back(KernelCode{code.arch, kernel, form});
        if (Listing* listing = shown.find(kernel.name))
            read.listing = std::move(*listing);
        if (isMachine && !shown.error)
            read.kernel.copy.kernel.instructions = instructionsIn(read.listing);
        if (const Listing* lender = withLines.find(kernel.name); lender && !shown.error)
            read.differing = borrowPlaces(read.listing, *lender);
        if (const StudiedKernel* before = findKernel(code.pinnedKernels, kernel.name)) {
            KernelCopy copy = before->copy;
            if (Listing* listing = pinned.find(kernel.name)) {
                copy.kernel.instructions = instructionsIn(*listing);
                read.changes = diffCode(*listing, read.listing);
                read.baseline = std::move(*listing);
            }
            read.figures = figuresOf(copy, read.kernel.copy);
        }
        findOwnLines(read, study);
        summarise(read);
        if (read.differing > 0U) {
            Diagnostic& note = result.diagnostics.emplace_back(makeNote(
                "lines-are-approximate", msg("with line tables, %1 instructions of '%2' come out differently for %3",
                                             *read.differing, kernel.name, code.arch)));
            note.explanation =
                msg("The code and the figures shown are those of the build. Some source lines may be off.");
        }
    }
    return result;
}

Diagnostics remarksOf(const KernelCode& kernel, const ArchCode& code) {
    std::set<SourceLocation> frames;
    for (const InlineChain& chain : kernel.listing.places)
        frames.insert(chain.begin(), chain.end());
    Diagnostics remarks;
    llvm::copy_if(code.remarks, std::back_inserter(remarks), [&](const Diagnostic& remark) {
        // A loop that was unrolled may have left no instruction of its own.
        constexpr int nearby = 2;
        const auto frame = frames.lower_bound({remark.location.file, remark.location.line - nearby});
        return frame != frames.end() && *frame <= SourceLocation{remark.location.file, remark.location.line + nearby};
    });
    return remarks;
}

std::vector<MetricChange> figuresOf(const KernelCopy& before, const KernelCopy& after) {
    std::vector<MetricChange> figures;
    for (const Metric metric : allMetrics)
        if (before.value(metric) && after.value(metric))
            figures.push_back({metric, *before.value(metric), *after.value(metric)});
    return figures;
}

std::vector<OccupancyCurve> occupancyCurves(const std::string& arch, const Kernel& kernel) {
    using enum Occupancy::Limit;
    struct Axis {
        Occupancy::Limit over;
        uint32_t ResourceUse::* quantity;
        uint32_t step, last;
    };
    const ResourceUse actual = resourceUseOf(kernel, 0);
    std::vector<OccupancyCurve> curves;
    if (!kernel.registers || !occupancyOf(arch, actual))
        return curves;
    for (const auto& [over, quantity, step, last] :
         {Axis{BlockSize, &ResourceUse::blockSize, std::max(actual.waveSize, 32U), 1024},
          Axis{Registers, &ResourceUse::registers, 1, std::max(actual.registers, 255U)},
          Axis{SharedMemory, &ResourceUse::sharedBytes, 256, std::max(actual.sharedBytes, 65536U)}}) {
        auto& steps = curves.emplace_back(OccupancyCurve{over, actual.*quantity}).steps;
        ResourceUse use = actual;
        for (use.*quantity = step; use.*quantity < last + step; use.*quantity += step) {
            const uint32_t percent = occupancyOf(arch, use)->percent();
            if (steps.empty() || steps.back().second != percent)
                steps.emplace_back(0, percent);
            steps.back().first = use.*quantity;
        }
    }
    return curves;
}

} // namespace fatline
