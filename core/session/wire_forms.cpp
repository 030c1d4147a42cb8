#include "core/session/wire_forms.h"

namespace fatline::wire {

void Form<JobGraph>::write(Writer& out, const JobGraph& graph) {
    wire::write(out, graph.jobs());
}

JobGraph Form<JobGraph>::read(Reader& in) {
    JobGraph graph(wire::read<std::vector<Job>>(in));
    for (const Job& job : graph.jobs()) {
        const Job* outer = &job;
        for (int depth = 0; depth < 8 && outer && !outer->parent.empty(); ++depth)
            outer = graph.find(outer->parent);
        in.require(graph.find(job.id) == &job && outer && outer->parent.empty());
    }
    return graph;
}

template <>
bool isSound(const BuildEvent& value) {
    return value.worker < 100'000;
}

template <>
bool isSound(const Occupancy& value) {
    return value.maxWaves > 0;
}

template <>
bool isSound(const KernelTable& value) {
    const auto isInRange = [&](const KernelCopy& copy) {
        return copy.row < value.rows.size() && copy.column < value.columns.all.size() &&
               copy.image < value.wasRead.size();
    };
    return value.isComplete.size() == value.columns.all.size() && value.compilers.size() == value.wasRead.size() &&
           llvm::all_of(value.rows, [&](const KernelRow& row) {
               return !row.copies.empty() && llvm::all_of(row.copies, isInRange) &&
                      std::ranges::is_sorted(row.copies, {}, &KernelCopy::column);
           });
}

template <>
bool isSound(const ImageFile& value) {
    return llvm::all_of(value.images, [&](const DeviceImage& image) { return image.index < value.images.size(); });
}

template <>
bool isSound(const Listing& value) {
    return !value.places.empty() &&
           llvm::none_of(llvm::drop_begin(value.places), [](const InlineChain& chain) { return chain.empty(); }) &&
           llvm::all_of(value.lines, [&](const CodeLine& line) {
               return line.place < value.places.size() && line.target.value_or(0) <= value.lines.size();
           });
}

template <>
bool isSound(const KernelCode& value) {
    const std::vector<CodeLine>& lines = value.listing.lines;
    const auto hasOwnLine = [](const InlineChain& chain, const SourceLocation& own) {
        return chain.empty() || llvm::is_contained(chain, own);
    };
    const auto isInRange = [&](const DiffRow& row) {
        return (row.before || row.after) && (!row.after || *row.after < lines.size()) &&
               (!row.before || (value.baseline && *row.before < value.baseline->lines.size()));
    };
    const auto canBeDrawn = [&](const OccupancyCurve& curve) {
        return value.kernel.copy.occupancy && !curve.steps.empty() && curve.steps.back().first > 0;
    };
    const auto countsRegisters = [](const CodeLine& line) { return line.liveRegisters.has_value(); };
    return std::ranges::equal(value.listing.places, value.ownLines, hasOwnLine) &&
           llvm::all_of(value.changes, isInRange) && llvm::all_of(value.curves, canBeDrawn) &&
           (value.peakLine ? *value.peakLine < lines.size() && countsRegisters(lines[*value.peakLine])
                           : llvm::none_of(lines, countsRegisters));
}

template <>
bool isSound(const session::Binary& value) {
    if (!value.file || !value.kernels || !value.sizes)
        return !value.kernels && !value.sizes;
    return value.kernels->wasRead.size() == value.file->images.size() &&
           llvm::all_of(value.sizes->kernels,
                        [&](const KernelSize& each) { return each.row < value.kernels->rows.size(); });
}

template <>
bool isSound(const session::Survey& value) {
    return llvm::all_of(value.libraries, [&](const session::Survey::Library& library) {
        return !library.files.empty() && library.files.front() < value.files.size() &&
               library.fits.size() == value.gpus.size();
    });
}

template <>
bool isSound(const session::Difference& value) {
    return value.wasCompared || hasErrors(value.diagnostics);
}

template <>
bool isSound(const session::ExaminedKernel& value) {
    return !value.code || !value.study.archs.empty();
}

} // namespace fatline::wire
