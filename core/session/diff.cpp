#include "core/images/analysis/saved_kernels.h"
#include "core/images/limits.h"
#include "core/images/packages/packages.h"
#include "core/session/inspect.h"
#include "core/support/message.h"

namespace fatline::session {
namespace {

struct Side {
    ImageFile file;
    KernelTable kernels;
    bool isSaved = false;
};

Result<SavedKernels> readSaved(const Extent& content) {
    if (content.size() > limits::savedReportBytes)
        return pastLimit(msg("the file has %1; the limit is %2", formatBytes(content.size()),
                             formatBytes(limits::savedReportBytes)));
    const Result<Bytes> text = content.read();
    return text ? readSavedKernels(text->view) : text.error();
}

Side readSide(const InspectRequest& request, Diagnostics& diagnostics, const std::stop_token& stop) {
    const Result<Extent> content = openFileOrMember(request.path, stop);
    Side side{.isSaved = content && startsSavedKernels(content->head(fileHeadBytes))};
    Result<SavedKernels> read = !content       ? content.error()
                                : side.isSaved ? readSaved(*content)
                                               : SavedKernels{listImages(request.path, *content, {request.scan, stop})};
    if (!read) {
        diagnostics.push_back(locate(read.error(), {request.path}));
        return side;
    }
    side.file = std::move(read->file);
    llvm::append_range(diagnostics, side.file.diagnostics);
    if (side.file.images.empty() && side.file.diagnostics.empty())
        diagnostics.push_back(
            makeNote("no-device-images", msg("the file is sound, and has no device images"), {request.path}));

    // nvcc leaves the inputs of its device link in the program, where nothing uses them.
    const bool isLinked =
        (side.file.format == FileFormat::Executable || side.file.format == FileFormat::SharedLibrary) &&
        !std::ranges::all_of(side.file.images, &DeviceImage::linkInput);
    std::vector<DeviceImage> images = std::exchange(side.file.images, {});
    KernelsOfImages kernels;
    for (DeviceImage& image : images) {
        if ((isLinked && image.linkInput) || (!request.archs.empty() && !isForAny(image, request.archs)))
            continue;
        if (side.isSaved)
            kernels.push_back(std::move(read->kernels[image.index]));
        side.file.images.push_back(std::move(image));
    }
    if (side.file.images.empty() && !images.empty())
        diagnostics.push_back(makeWarning("no-such-arch", msg("no image is for the archs asked for"), {request.path}));
    side.kernels =
        side.isSaved ? tabulateKernels(side.file.images, std::move(kernels)) : readKernelTable(side.file.images, stop);
    if (request.blockSize > 0)
        assumeBlockSize(side.kernels, request.blockSize);
    llvm::append_range(diagnostics, std::exchange(side.kernels.diagnostics, {}));
    if (!request.query.text.empty())
        side.kernels = withRows(side.kernels, selectRows(side.kernels, request.query));
    return side;
}

bool lacks(const Side& side, bool (*isMissing)(const Kernel&)) {
    return side.isSaved && llvm::any_of(side.kernels.rows, [&](const KernelRow& row) {
               return llvm::any_of(
                   row.copies, [&](const KernelCopy& copy) { return copy.kernel.registers && isMissing(copy.kernel); });
           });
}

void checkSaved(const Side& side, const std::string& path, const DiffRequest& request, bool comparesCode,
                Diagnostics& diagnostics) {
    const bool needsCounts =
        llvm::any_of(request.gates, [](const Gate& gate) { return gate.metric == Metric::Instructions; });
    if ((needsCounts && lacks(side, [](const Kernel& kernel) { return !kernel.instructions; })) ||
        (comparesCode && lacks(side, [](const Kernel& kernel) { return kernel.codeHash == 0; }))) {
        diagnostics.push_back(
            makeWarning("check-not-made",
                        msg("the instructions of some kernels were not saved, so they were not compared"), {path}));
        diagnostics.back().fix = msg("Save the output of 'fatline inspect FILE --baseline'.");
    }
}

bool trips(const Gate& gate, const Change& change) {
    // Code that changed with its figures has changed too.
    if (gate.kind == Change::Kind::CodeChanged)
        return change.kind >= Change::Kind::KernelChanged;
    if (!gate.metric)
        return !gate.kind || gate.kind == change.kind;
    return llvm::any_of(change.metrics, [&](const MetricChange& changed) {
        return changed.metric == gate.metric &&
               (gate.allowanceIsPercent ? changed.loss() * 100 > changed.before * gate.allowance
                                        : changed.loss() > gate.allowance);
    });
}

std::optional<Diagnostic> checkGate(const Gate& gate, const Comparison& comparison) {
    constexpr size_t mostNotes = 5;
    size_t count = 0;
    std::vector<DiagnosticNote> notes;
    for (const Change& change : comparison.changes)
        if (trips(gate, change) && ++count <= mostNotes)
            notes.push_back({change.kernel.empty() ? change.variant : change.variant + ": " + change.kernel});
    if (count == 0)
        return std::nullopt;
    Diagnostic failure = makeError("diff-gate-failed", msg("changes that fail on '%1': %2", gate.text, count));
    failure.notes = std::move(notes);
    return failure;
}

} // namespace

Result<Gate> parseGate(std::string_view text) {
    const std::string lower = llvm::StringRef(text).trim().lower();
    auto [word, allowance] = llvm::StringRef(lower).split('=');
    Gate gate{lower};
    Strings words{"any"};
    for (const Change::Kind kind : {Change::Kind::ArchLost, Change::Kind::ArchAdded, Change::Kind::KernelLost,
                                    Change::Kind::KernelAdded, Change::Kind::CodeChanged})
        if (words.emplace_back(name(kind)) == word.trim())
            gate.kind = kind;
    for (const Metric metric : allMetrics)
        if (metric != Metric::WaveSize && words.emplace_back(name(metric)) == word.trim())
            gate.metric = metric;

    if (!llvm::is_contained(words, word.trim())) {
        Diagnostic error =
            makeError("invalid-gate", msg("'%1' is not a kind of change; there are %2", word, join(words)));
        if (const auto likely = closestMatch(word, words))
            error.fix = msg("Did you mean '%1'?", *likely);
        return error;
    }
    gate.allowanceIsPercent = allowance.consume_back("%");
    uint32_t amount = 0;
    if (word.size() < lower.size() && (!gate.metric || allowance.trim().getAsInteger(10, amount)))
        return makeError(
            "invalid-gate",
            msg("in '%1', an allowance must follow a quantity and be a whole number or percentage, as in registers=8 or size=5%",
                text));
    gate.allowance = amount;
    return gate;
}

Difference diff(const DiffRequest& request, std::stop_token stop) {
    Difference difference;
    Diagnostics& diagnostics = difference.diagnostics;
    Side before = readSide(request.before, diagnostics, stop);
    Side after = readSide(request.after, diagnostics, stop);
    // What a damaged file does not show would pass for lost or added.
    if (hasErrors(diagnostics))
        return difference;

    for (const auto& [side, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        if (!side->isSaved)
            countInstructions(side->file.images, side->kernels, &other->kernels, stop);
        llvm::append_range(diagnostics, side->kernels.diagnostics);
    }
    const bool comparesCode = request.comparesCode || llvm::any_of(request.gates, [](const Gate& gate) {
                                  return gate.kind == Change::Kind::CodeChanged;
                              });
    checkSaved(before, request.before.path, request, comparesCode, diagnostics);
    checkSaved(after, request.after.path, request, comparesCode, diagnostics);
    difference.comparison = compare(before.kernels, after.kernels, comparesCode ? CompareCode::Yes : CompareCode::No);
    difference.wasCompared = true;
    for (const Variant& variant : after.kernels.columns.all)
        if (!hasReadableContents(variant.kind))
            diagnostics.push_back(
                makeWarning("kernels-not-compared",
                            msg("the kernels of %1 cannot be read, so they were not compared", variant.name),
                            {request.after.path}));
    if (!request.after.query.text.empty() && before.kernels.rows.empty() && after.kernels.rows.empty())
        diagnostics.push_back(makeError("no-such-kernel", msg("no kernel matches '%1'", request.after.query.text)));
    for (const Gate& gate : request.gates)
        if (auto failure = checkGate(gate, difference.comparison))
            diagnostics.push_back(std::move(*failure));
    llvm::append_range(diagnostics, checkBudget(request.after.budget, after.kernels, selectRows(after.kernels, {})));
    return difference;
}

} // namespace fatline::session
