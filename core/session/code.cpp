#include "core/session/code.h"

#include "core/images/image_file.h"
#include "core/session/trust.h"
#include "core/support/path.h"

namespace fatline::session {
namespace {

JsonObject placeJson(const SourceLocation& place, const Study& study) {
    return JsonObject{{"file", jsonTextOrNull(pathBelow(study.projectFolder, place.file))},
                      {"line", place.line > 0 ? Json(place.line) : Json(nullptr)}};
}

JsonArray instructionsJson(const KernelCode& code, const Study& study) {
    JsonArray instructions;
    std::string label;
    for (const auto& [index, line] : llvm::enumerate(code.listing.lines)) {
        if (line.kind == CodeLine::Kind::Label)
            label = line.text;
        if (!line.isInstruction())
            continue;
        JsonArray chain;
        for (const SourceLocation& frame : code.listing.placeOf(index))
            chain.push_back(placeJson(frame, study));
        JsonObject object = placeJson(code.ownLineOf(index), study);
        object["text"] = jsonText(line.text);
        object["offset"] = line.offset;
        object["label"] = jsonTextOrNull(std::exchange(label, {}));
        object["loop_depth"] = line.loopDepth;
        object["spill"] = line.spill != Spill::None;
        object["reload"] = line.spill == Spill::Reload;
        object["live_registers"] = line.liveRegisters;
        object["inlined"] = std::move(chain);
        instructions.push_back(std::move(object));
    }
    return instructions;
}

Json baselineJson(const KernelCode& code) {
    if (code.figures.empty())
        return nullptr;
    JsonObject figures;
    for (const MetricChange& figure : code.figures)
        figures[llvm::StringRef(name(figure.metric))] = JsonObject{{"before", figure.before}, {"after", figure.after}};
    return JsonObject{{"figures", std::move(figures)},
                      {"added", llvm::count_if(code.changes, [](const DiffRow& row) { return !row.before; })},
                      {"removed", llvm::count_if(code.changes, [](const DiffRow& row) { return !row.after; })}};
}

/// The one that is most in need of a look, unless the wanted one is there.
const StudiedKernel& kernelToShow(const StudiedKernels& kernels, const std::string& wanted) {
    const StudiedKernel* found = findKernel(kernels, wanted);
    return found ? *found : *std::ranges::max_element(kernels, {}, [](const StudiedKernel& each) {
        return std::pair(each.copy.kernel.spills(), each.copy.kernel.registers);
    });
}

} // namespace

Study study(const ProjectRequest& request, const StudyRequest& what, std::stop_token stop) {
    const ParsedProject parsed = usableProject(request, stop);
    if (hasErrors(parsed.diagnostics))
        return {.diagnostics = parsed.diagnostics,
                .settingsAreWrong = parsed.diagnostics.front().code != untrustedCode};
    return studyCode(parsed.project, request.selection, what, std::move(stop));
}

std::vector<Trial> vary(const ProjectRequest& request, const Study& study, const std::vector<Variation>& variations,
                        std::stop_token stop) {
    const auto read = [&](const Strings& overrides) {
        ProjectRequest varied = request;
        varied.selection.overrides = overrides;
        // The person has just asked for the variation, so only the project needs trust.
        const ParsedProject trusted = usableProject(request, stop);
        return hasErrors(trusted.diagnostics) ? trusted : projectOf(varied);
    };
    return tryVariations(projectOf(request).project, request.selection, study, variations, read, stop);
}

Result<ExaminedKernel> examineKernel(const ProjectRequest& request, const KernelChoice& choice,
                                     std::optional<bool> pins, const std::stop_token& stop) {
    // An arch that the source lacks stands for its first.
    ExaminedKernel examined{study(
        request, {choice.source, choice.arch.empty() ? "any" : choice.arch, true, choice.form == CodeForm::Ir}, stop)};
    Study& studied = examined.study;
    if (const Status kept = !pins ? Status() : *pins ? pin(studied) : unpin(studied); !kept)
        studied.diagnostics.push_back(kept.error());
    if (studied.archs.empty() || studied.archs.front().kernels.empty())
        return examined;
    const ArchCode& arch = studied.archs.front();
    KernelCodes read = readKernels(studied, arch, {kernelToShow(arch.kernels, choice.kernel)}, choice.form, stop);
    llvm::append_range(studied.diagnostics, read.diagnostics);
    examined.code = std::move(read.kernels.front());
    return examined;
}

std::optional<std::string> findKernelSource(const ProjectRequest& request, const std::string& symbol,
                                            const std::stop_token& stop) {
    const Plan plan = session::plan(request, Detail::Commands, stop);
    // Host code registers each kernel by its name. A source that only launches it may have the name too, but not an
    // image with it.
    std::optional<std::string> mentioning;
    for (const PlannedTarget& target : plan.targets)
        for (const CompiledObject& object : target.objects) {
            const std::string path = joinPath(plan.folder, object.path);
            const auto bytes = llvm::MemoryBuffer::getFile(path, false, false);
            if (!bytes || !(*bytes)->getBuffer().contains(symbol))
                continue;
            mentioning = absolutePath(joinPath(plan.folder, object.source));
            for (const DeviceImage& image : listImages(path).images)
                if (const Result<ImageContents> contents = readContents(image, ReadSymbols::No);
                    contents && std::ranges::count(contents->kernels, symbol, &Kernel::name) > 0)
                    return mentioning;
        }
    return mentioning;
}

StudiedKernels kernelsNamed(const StudiedKernels& kernels, std::string_view words) {
    StudiedKernels named;
    llvm::copy_if(kernels, std::back_inserter(named), [&](const StudiedKernel& kernel) {
        return llvm::all_of(split(words, ' '), [&](llvm::StringRef word) {
            return llvm::StringRef(kernel.name).contains_insensitive(word) ||
                   llvm::StringRef(kernel.copy.kernel.name).contains_insensitive(word);
        });
    });
    return named;
}

Json toJson(const KernelCode& code, const Study& study) {
    JsonObject object = toJson(code.kernel.copy, code.kernel.name);
    object["arch"] = jsonText(code.arch);
    object["form"] = jsonText(name(code.listing.kind));
    object["instructions"] = instructionsJson(code, study);
    object["differing_with_line_tables"] = code.differing;
    object["peak"] = nullptr;
    if (code.peakLine) {
        JsonObject peak = placeJson(code.ownLineOf(*code.peakLine), study);
        peak["live_registers"] = code.listing.lines[*code.peakLine].liveRegisters;
        object["peak"] = std::move(peak);
    }
    JsonObject mix;
    for (const auto& [kind, count] : llvm::enumerate(code.mix))
        mix[llvm::StringRef(name(static_cast<InstructionClass>(kind)))] = count;
    object["mix"] = std::move(mix);
    JsonObject curves;
    for (const OccupancyCurve& curve : code.curves) {
        JsonArray steps;
        for (const auto& [value, percent] : curve.steps)
            steps.push_back(JsonObject{{"up_to", value}, {"percent", percent}});
        curves[llvm::StringRef(name(curve.over))] = std::move(steps);
    }
    object["occupancy_curves"] = std::move(curves);
    object["baseline"] = baselineJson(code);
    return object;
}

Json toJson(const Trial& trial, std::string_view words) {
    JsonArray kernels;
    for (const auto& [arch, all] : trial.kernels)
        for (const StudiedKernel& kernel : kernelsNamed(all, words)) {
            JsonObject object = toJson(kernel.copy, kernel.name);
            object["arch"] = jsonText(arch);
            kernels.push_back(std::move(object));
        }
    return JsonObject{{"setting", jsonText(trial.variation.setting)},
                      {"caveat", jsonTextOrNull(trial.variation.caveat)},
                      {"kernels", std::move(kernels)},
                      {"diagnostics", fatline::toJson(trial.diagnostics)}};
}

} // namespace fatline::session
