#include "core/images/kernel_name.h"
#include "core/session/code.h"
#include "core/session/inspect.h"

namespace fatline::session {
namespace {

Json occupancyJson(const std::optional<Occupancy>& occupancy) {
    if (!occupancy)
        return nullptr;
    return JsonObject{{"percent", occupancy->percent()},
                      {"waves", occupancy->waves},
                      {"max_waves", occupancy->maxWaves},
                      {"block_size", occupancy->blockSize},
                      {"limited_by", jsonTextOrNull(name(occupancy->limit))}};
}

} // namespace

JsonObject toJson(const KernelCopy& copy, const std::string& readableName) {
    const Kernel& kernel = copy.kernel;
    const auto ifCompiled = [&](Json value) { return kernel.registers ? std::move(value) : Json(nullptr); };
    JsonObject object{
        {"name", jsonText(kernel.name)},
        {"demangled", jsonText(readableName)},
        {"registers", kernel.registers},
        {"scalar_registers", kernel.scalarRegisters},
        {"accumulator_registers", kernel.accumulatorRegisters},
        {"vector_spills", kernel.vectorSpills},
        {"scalar_spills", kernel.scalarSpills},
        {"spill_instructions", kernel.spillInstructions},
        {"scratch_bytes", kernel.scratchBytes},
        {"dynamic_stack", ifCompiled(kernel.dynamicStack)},
        {"shared_bytes", kernel.sharedBytes},
        {"reserved_shared_bytes", ifCompiled(kernel.reservedSharedBytes)},
        {"constant_bytes", kernel.constantBytes},
        {"argument_bytes", kernel.argumentBytes},
        {"wave_size", kernel.waveSize},
        {"max_block_size", kernel.maxBlockSize},
        {"code_size", kernel.codeSize},
        {"code_hash", jsonTextOrNull(kernel.codeHash == 0 ? "" : llvm::utohexstr(kernel.codeHash, /*LowerCase=*/true))},
        {"compute_unit_mode", ifCompiled(kernel.computeUnitMode)},
        {"occupancy", occupancyJson(copy.occupancy)}};
    if (kernel.instructions)
        object["instructions"] = *kernel.instructions;
    if (const auto region = openMpRegion(kernel.name))
        object["openmp"] = JsonObject{{"function", jsonText(region->function)}, {"line", region->line}};
    return object;
}

namespace {

JsonObject imageJson(const DeviceImage& image) {
    return JsonObject{{"index", image.index},
                      {"container", jsonText(name(image.containerType))},
                      {"container_index", image.container},
                      {"section", jsonTextOrNull(image.place.section)},
                      {"member", jsonTextOrNull(image.place.member)},
                      {"offset", image.place.offset},
                      {"kind", jsonText(name(image.kind))},
                      {"producer", jsonTextOrNull(name(image.producer))},
                      {"triple", jsonTextOrNull(image.triple)},
                      {"arch", jsonTextOrNull(image.arch)},
                      {"source", jsonTextOrNull(image.sourceName)},
                      {"ptx_version", jsonTextOrNull(image.ptxVersion)},
                      {"link_input", image.linkInput},
                      {"scanned", image.scanned},
                      {"size", image.size},
                      {"stored_size", image.storedSize},
                      {"compression", jsonTextOrNull(name(image.compression))}};
}

JsonArray imagesJson(const Inspection& inspection) {
    const std::vector<DeviceImage>& images = inspection.file.images;
    std::vector<JsonArray> kernels(images.size());
    for (const uint32_t row : inspection.rows)
        for (const KernelCopy& copy : inspection.kernels->rows[row].copies)
            kernels[copy.image].push_back(toJson(copy, inspection.kernels->rows[row].name));

    JsonArray array;
    for (size_t position = 0; position < images.size(); ++position) {
        JsonObject object = imageJson(images[position]);
        if (const auto& table = inspection.kernels) {
            object["kernels"] = table->wasRead[position] ? Json(std::move(kernels[position])) : Json(nullptr);
            object["compilers"] = jsonTexts(table->compilers[position]);
        }
        if (const auto& runsOn = inspection.runsOn) {
            const FateGroup& group = runsOn->groups[runsOn->groupOfImage[images[position].index]];
            object["runs_on"] = JsonObject{{"status", jsonText(name(group.fate))}, {"reason", jsonText(group.reason)}};
        }
        if (!inspection.extracted.empty())
            object["extracted"] = jsonTextOrNull(inspection.extracted[position]);
        array.push_back(std::move(object));
    }
    return array;
}

Json runsOnJson(const RunsOn& result) {
    return JsonObject{{"gpu", toString(result.gpu)},     {"coverage", jsonText(name(result.coverage))},
                      {"containers", result.containers}, {"loading", result.loading},
                      {"compiled", result.compiled},     {"summary", jsonText(result.summary)},
                      {"notes", jsonTexts(result.notes)}};
}

Json fitsJson(std::span<const TargetId> gpus, std::span<const Fit> fits, bool onlyLoading) {
    JsonObject object;
    for (const auto& [gpu, fit] : llvm::zip(gpus, fits))
        if (!onlyLoading || loadsSome(fit))
            object[toString(gpu)] = jsonText(name(fit));
    return object;
}

Json boxJson(const SizeBox& box) {
    JsonArray parts;
    for (const SizeBox& part : box.parts)
        parts.push_back(boxJson(part));
    return JsonObject{{"kind", jsonText(name(box.kind))},
                      {"name", jsonText(box.name)},
                      {"size", box.size},
                      {"stored_size", box.storedSize},
                      {"parts", std::move(parts)}};
}

Json sizesJson(const Inspection& inspection) {
    JsonArray archs;
    for (const auto& [variant, column] : llvm::zip(inspection.variants.all, inspection.sizes->columns))
        archs.push_back(JsonObject{{"variant", jsonText(variant.name)},
                                   {"arch", jsonTextOrNull(variant.arch)},
                                   {"kind", jsonText(name(variant.kind))},
                                   {"images", variant.images},
                                   {"size", variant.size},
                                   {"stored_size", variant.storedSize},
                                   {"code_size", column.total.size},
                                   {"duplicated_size", column.total.duplicatedSize}});
    const std::set<uint32_t> picked(inspection.rows.begin(), inspection.rows.end());
    JsonArray kernels;
    for (const auto& [row, code] : inspection.sizes->kernels)
        if (picked.contains(row))
            kernels.push_back(JsonObject{{"demangled", jsonText(inspection.kernels->rows[row].name)},
                                         {"copies", code.copies},
                                         {"duplicates", code.duplicates},
                                         {"code_size", code.size},
                                         {"stored_size", code.storedSize},
                                         {"duplicated_size", code.duplicatedSize}});
    JsonArray savings;
    for (const Saving& saving : inspection.sizeTree->savings)
        savings.push_back(JsonObject{{"kind", jsonText(saving.kind)},
                                     {"what", jsonText(saving.what)},
                                     {"how", jsonText(saving.how)},
                                     {"size", saving.bytes}});
    return JsonObject{{"archs", std::move(archs)},
                      {"kernels", std::move(kernels)},
                      {"tree", boxJson(inspection.sizeTree->file)},
                      {"savings", std::move(savings)}};
}

Json changeJson(const Change& change) {
    JsonArray metrics;
    for (const MetricChange& changed : change.metrics)
        metrics.push_back(JsonObject{{"metric", jsonText(name(changed.metric))},
                                     {"old", changed.before},
                                     {"new", changed.after},
                                     {"worse", changed.loss() > 0}});
    return JsonObject{{"change", jsonText(name(change.kind))},
                      {"variant", jsonText(change.variant)},
                      {"kernel", jsonTextOrNull(change.kernel)},
                      {"old_kernel", jsonTextOrNull(change.oldKernel)},
                      {"metrics", std::move(metrics)}};
}

} // namespace

Json toJson(const Inspection& inspection) {
    JsonObject object{{"file", jsonText(inspection.file.path)},
                      {"format", jsonText(name(inspection.file.format))},
                      {"size", inspection.file.size},
                      {"containers", inspection.file.containers},
                      {"gpus", fitsJson(knownGpus(), inspection.fits, /*onlyLoading=*/true)},
                      {"diagnostics", fatline::toJson(inspection.diagnostics)}};
    object["images"] = imagesJson(inspection);
    if (inspection.runsOn)
        object["runs_on"] = runsOnJson(*inspection.runsOn);
    if (inspection.sizes)
        object["sizes"] = sizesJson(inspection);
    JsonArray code;
    for (const CodeListing& listing : inspection.code)
        code.push_back(JsonObject{{"image", inspection.file.images[listing.image].index},
                                  {"kernel", jsonTextOrNull(listing.kernel)},
                                  {"text", jsonText(listing.text)}});
    if (!code.empty())
        object["code"] = std::move(code);
    return object;
}

Json toJson(const Survey& survey) {
    JsonArray files;
    for (const Inspection& file : survey.files)
        files.push_back(toJson(file));
    JsonArray libraries;
    for (const Survey::Library& library : survey.libraries)
        libraries.push_back(JsonObject{{"name", jsonText(library.name)},
                                       {"files", JsonArray(library.files)},
                                       {"size", library.size},
                                       {"device_size", library.deviceSize},
                                       {"runs_on", fitsJson(survey.gpus, library.fits, /*onlyLoading=*/false)}});
    return JsonObject{{"files", std::move(files)},
                      {"libraries", std::move(libraries)},
                      {"other_binaries", survey.otherBinaries},
                      {"runs_on", fitsJson(survey.gpus, survey.fits, /*onlyLoading=*/false)},
                      {"gpus", fitsJson(knownGpus(), survey.fitsOnKnownGpus, /*onlyLoading=*/true)},
                      {"diagnostics", fatline::toJson(survey.diagnostics)}};
}

Json toJson(const Pruning& pruning) {
    return JsonObject{{"ok", pruning.wasWritten},
                      {"old_size", pruning.oldSize},
                      {"new_size", pruning.kept.empty() ? Json(nullptr) : Json(pruning.newSize)},
                      {"kept", jsonTexts(pruning.kept)},
                      {"removed", jsonTexts(pruning.removed)},
                      {"archs", jsonTexts(pruning.archs)},
                      {"diagnostics", fatline::toJson(pruning.diagnostics)}};
}

Json toJson(const Difference& difference) {
    JsonArray changes;
    for (const Change& change : difference.comparison.changes)
        changes.push_back(changeJson(change));
    JsonArray totals;
    for (const VariantTotals& total : difference.comparison.totals)
        totals.push_back(
            JsonObject{{"variant", jsonText(total.variant)}, {"old", total.codeBefore}, {"new", total.codeAfter}});
    JsonObject object{{"ok", !hasErrors(difference.diagnostics)},
                      {"code_size", std::move(totals)},
                      {"diagnostics", fatline::toJson(difference.diagnostics)}};
    object["changes"] = difference.wasCompared ? Json(std::move(changes)) : Json(nullptr);
    return object;
}

} // namespace fatline::session
