#include "core/session/inspect.h"

#include "core/images/code/code_listing.h"
#include "core/images/extract.h"
#include "core/support/message.h"

namespace fatline::session {
namespace {

bool isFor(const DeviceImage& image, const TargetId& wanted) {
    Result<TargetId> id = parseTargetId(image.arch);
    if (!id)
        return false;
    if (id->vendor == Vendor::Nvidia && llvm::isDigit(wanted.processor.back()))
        id->processor = llvm::StringRef(id->processor).rtrim("af");
    return canLinkInto(wanted, *id) || canLinkInto(*id, wanted);
}

void keepArchs(Inspection& inspection, const std::vector<TargetId>& archs) {
    std::vector<DeviceImage>& images = inspection.file.images;
    if (archs.empty() || images.empty())
        return;
    Strings present;
    for (const Variant& variant : variantsOf(images).all)
        present.push_back(variant.name);
    std::erase_if(images, [&](const DeviceImage& image) {
        return llvm::none_of(archs, [&](const TargetId& arch) { return isFor(image, arch); });
    });
    if (images.empty())
        inspection.diagnostics.push_back(
            makeWarning("no-such-arch", msg("no image is for the archs asked for; the file has %1", join(present)),
                        {inspection.file.path}));
}

bool picksKernels(const RowQuery& query) {
    return !query.text.empty() || query.onlyHoles || query.onlySpills;
}

void addCode(Inspection& inspection, const RowQuery& query, const std::stop_token& stop) {
    const auto add = [&](size_t image, const std::string& symbol, const std::string& name) {
        Result<std::string> text = listCode(inspection.file.images[image], symbol, stop);
        if (text)
            inspection.code.push_back({image, name, std::move(*text)});
        else if (!llvm::is_contained(inspection.diagnostics, text.error()))
            inspection.diagnostics.push_back(text.error());
    };
    for (size_t image = 0; !picksKernels(query) && image < inspection.file.images.size() && !stop.stop_requested();
         ++image)
        add(image, "", "");
    for (const uint32_t index : picksKernels(query) ? inspection.rows : std::vector<uint32_t>()) {
        const KernelRow& row = inspection.kernels->rows[index];

        for (const KernelCopy& copy : row.copies)
            if (!stop.stop_requested())
                add(copy.image, copy.kernel.name, row.name);
    }
}

bool trips(const Gate& gate, const Change& change) {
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

Inspection inspect(const InspectRequest& request, std::stop_token stop) {
    Inspection inspection{listImages(request.path, {request.scan, stop})};
    const std::vector<DeviceImage>& images = inspection.file.images;
    Diagnostics& diagnostics = inspection.diagnostics;
    diagnostics = inspection.file.diagnostics;
    if (images.empty() && diagnostics.empty())
        diagnostics.push_back(
            makeNote("no-device-images", msg("the file is sound, and has no device images"), {request.path}));
    if (request.runsOn && !(images.empty() && hasErrors(diagnostics)))
        inspection.runsOn = judgeRunsOn(images, *request.runsOn);
    keepArchs(inspection, request.archs);
    inspection.variants = variantsOf(images);

    if (request.kernels || request.sizes || picksKernels(request.query)) {
        inspection.kernels = readKernelTable(images, stop);
        if (request.blockSize > 0)
            assumeBlockSize(*inspection.kernels, request.blockSize);
        inspection.rows = selectRows(*inspection.kernels, request.query);
        llvm::append_range(diagnostics, inspection.kernels->diagnostics);
        if (inspection.rows.empty() && !request.query.text.empty() && !images.empty())
            diagnostics.push_back(
                makeWarning("no-such-kernel", msg("no kernel matches '%1'", request.query.text), {request.path}));
    }
    if (request.sizes)
        inspection.sizes = measureSizes(images, *inspection.kernels);
    if (request.code)
        addCode(inspection, request.query, stop);
    if (!request.extractInto.empty() && !images.empty()) {
        Extraction extraction = extractImages(images, request.extractInto, stop);
        inspection.extracted = std::move(extraction.paths);
        for (Diagnostic& diagnostic : extraction.diagnostics)
            if (!llvm::is_contained(diagnostics, diagnostic))
                diagnostics.push_back(std::move(diagnostic));
    }
    return inspection;
}

Result<Gate> parseGate(std::string_view text) {
    const std::string lower = llvm::StringRef(text).trim().lower();
    auto [word, allowance] = llvm::StringRef(lower).split('=');
    Gate gate{lower};
    Strings words{"any"};
    for (const Change::Kind kind :
         {Change::Kind::ArchLost, Change::Kind::ArchAdded, Change::Kind::KernelLost, Change::Kind::KernelAdded})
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
    const auto read = [&](InspectRequest side) {
        side.kernels = true;
        return inspect(side, stop);
    };
    Inspection before = read(request.before);
    Inspection after = read(request.after);
    Difference difference{.diagnostics = before.diagnostics};
    llvm::append_range(difference.diagnostics, after.diagnostics);
    // What a damaged file does not show would pass for lost or added.
    if (hasErrors(difference.diagnostics))
        return difference;

    countInstructions(before.file.images, *before.kernels, &*after.kernels, stop);
    countInstructions(after.file.images, *after.kernels, &*before.kernels, stop);
    llvm::append_range(difference.diagnostics, before.kernels->diagnostics);
    llvm::append_range(difference.diagnostics, after.kernels->diagnostics);
    difference.comparison = compare(*before.kernels, *after.kernels);
    difference.wasCompared = true;
    for (const Variant& variant : after.variants.all)
        if (!hasReadableContents(variant.kind))
            difference.diagnostics.push_back(
                makeWarning("kernels-not-compared",
                            msg("the kernels of %1 cannot be read, so they were not compared", variant.name),
                            {request.after.path}));
    for (const Gate& gate : request.gates)
        if (auto failure = checkGate(gate, difference.comparison))
            difference.diagnostics.push_back(std::move(*failure));
    return difference;
}

} // namespace fatline::session
