#include "core/session/inspect.h"

#include "core/gpu/catalogue.h"
#include "core/images/analysis/saved_kernels.h"
#include "core/images/code/code_listing.h"
#include "core/images/extract.h"
#include "core/support/message.h"

namespace fatline::session {
namespace {

void keepArchs(Inspection& inspection, const std::vector<TargetId>& archs) {
    std::vector<DeviceImage>& images = inspection.file.images;
    if (archs.empty() || images.empty())
        return;
    Strings present;
    for (const Variant& variant : variantsOf(images).all)
        present.push_back(variant.name);
    std::erase_if(images, [&](const DeviceImage& image) { return !isForAny(image, archs); });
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

} // namespace

Inspection inspect(const InspectRequest& request, std::stop_token stop) {
    return inspect(request, listImages(request.path, {request.scan, stop}), stop);
}

Inspection inspect(const InspectRequest& request, ImageFile file, const std::stop_token& stop) {
    Inspection inspection{std::move(file)};
    const std::vector<DeviceImage>& images = inspection.file.images;
    Diagnostics& diagnostics = inspection.diagnostics;
    diagnostics = inspection.file.diagnostics;
    if (images.empty() && diagnostics.empty())
        diagnostics.push_back(
            makeNote("no-device-images", msg("the file is sound, and has no device images"), {request.path}));
    if (request.runsOn && !(images.empty() && hasErrors(diagnostics)))
        inspection.runsOn = judgeRunsOn(images, *request.runsOn);
    inspection.fits = fitsOn(images, knownGpus());
    keepArchs(inspection, request.archs);
    inspection.variants = variantsOf(images);

    if (request.kernels || request.sizes || request.baseline || !request.budget.empty() ||
        picksKernels(request.query)) {
        inspection.kernels = readKernelTable(images, stop);
        if (request.blockSize > 0)
            assumeBlockSize(*inspection.kernels, request.blockSize);
        inspection.rows = selectRows(*inspection.kernels, request.query);
        llvm::append_range(diagnostics, inspection.kernels->diagnostics);
        if (inspection.rows.empty() && !request.query.text.empty() && !images.empty())
            diagnostics.push_back(
                makeWarning("no-such-kernel", msg("no kernel matches '%1'", request.query.text), {request.path}));
        for (Diagnostic& finding : checkBudget(request.budget, *inspection.kernels, inspection.rows))
            diagnostics.push_back(locate(std::move(finding), {request.path}));
    }
    if (request.sizes) {
        inspection.sizes = measureSizes(images, *inspection.kernels);
        inspection.sizeTree = measureSizeTree(inspection.file, *inspection.kernels, *inspection.sizes, stop);
    }
    if (request.baseline && !hasErrors(diagnostics)) {
        countInstructions(images, *inspection.kernels, nullptr, stop);
        inspection.baseline = baselineText(inspection.file, withRows(*inspection.kernels, inspection.rows));
    }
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

const std::vector<TargetId>& knownGpus() {
    static const std::vector<TargetId> gpus = [] {
        std::vector<TargetId> all;
        for (const Processor& processor : processors())
            if (const Result<TargetId> gpu = parseTargetId(processor.name); gpu && isOneGpu(processor.name))
                all.push_back(*gpu);
        return all;
    }();
    return gpus;
}

Strings describeFits(std::span<const Fit> onKnownGpus) {
    Strings lines;
    for (const auto& [wanted, text] :
         {std::pair(Fit::Runs, msgLater("Runs on: %1")),
          std::pair(Fit::Compiled, msgLater("Runs, once it has been compiled at start-up, on: %1")),
          std::pair(Fit::InPart, msgLater("Runs in part on: %1"))}) {
        Strings gpus;
        for (const auto& [gpu, fit] : llvm::zip(knownGpus(), onKnownGpus))
            if (fit == wanted)
                gpus.push_back(gpu.processor);
        if (!gpus.empty())
            lines.push_back(msg(text, join(gpus, " ")));
    }
    return lines;
}

} // namespace fatline::session
