#include "core/plan/compile/compile_jobs.h"

#include "core/driver/nvcc/dry_run.h"
#include "core/plan/compile/compile_arguments.h"
#include "core/plan/compile/compile_template.h"
#include "core/plan/compile/nvcc_arguments.h"
#include "core/plan/compile/unit_id.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "core/support/path.h"

namespace fatline {
namespace {

std::optional<Strings> imagesOfObject(const Steps& steps) {
    Strings files;
    for (const Job& step : steps) {
        if (step.runsWhole)
            return std::nullopt;
        if (step.arch.empty())
            llvm::append_range(files, embeddedImagesOf(step));
    }
    return files;
}

std::vector<DeviceCode> codeOf(const TargetContext& context, Model model, std::vector<TargetId> archs) {
    using Form = DeviceCode::Form;
    if (model == Model::Host)
        return {};
    Form form = Form::Final;
    if (model == Model::Standalone)
        form = Form::Bare;
    else if (model == Model::OpenMp || context.rdc.value)
        form = model == Model::OpenMp || context.driver == Driver::New ? Form::NewRdc : Form::ClassicRdc;
    return {{model,
             form,
             std::move(archs),
             {},
             form == Form::Final || context.usesNvcc() ? 0 : context.toolchain.compiler.major,
             {},
             context.usesNvcc() && usesDeviceLto(context.settings)}};
}

/// One source's jobs for all sides, or a standalone source's for one arch.
struct Compile {
    const SourceSettings* source = nullptr;
    const Steps* pattern = nullptr;
    std::vector<TargetId> archs;
    Steps steps;
    std::string object;
    std::optional<Strings> embeddedImages;
};

std::string realSourceOf(const SourceSettings& source, const TargetContext& context) {
    return realPath(joinPath(context.expander.projectFolder, source.path.value));
}

/// Only a command that runs whole gives nvcc the source's name.
void checkNameForNvcc(const Compile& compile, TargetContext& context) {
    const SourceSettings& source = *compile.source;
    if (context.usesNvcc() && compile.steps.front().runsWhole)
        for (const std::string& path : {source.path.value, realSourceOf(source, context)})
            if (const std::optional<Diagnostic> refusal = refuseForShell(path, source.path.origin.location))
                context.report(*refusal);
}

void instantiate(Compile& compile, const TargetContext& context, const std::string& soleObject) {
    const SourceSettings& source = *compile.source;
    const std::string& path = source.path.value;
    const std::string unit = digestOfFields({context.settings.name, path});
    std::string name = safeFileName(fileName(path).substr(0, 100)) + "." + unit.substr(0, 8);
    const std::string work = joinPath(context.workFolder, name);
    if (source.model.value == Model::Standalone)
        name += "." + safeFileName(toString(compile.archs.front()));
    compile.object = soleObject.empty() ? joinPath(work, name + ".o") : soleObject;
    compile.steps =
        filledIn(*compile.pattern, {.source = path,
                                    .realSource = context.usesNvcc() ? realSourceOf(source, context) : "",
                                    .workFolder = work,
                                    .images = joinPath(work, name + ".images"),
                                    .object = compile.object,
                                    .unitId = unitIdOf(context.settings.name, source, context.expander.projectFolder)});
    if (source.model.value == Model::OpenMp)
        for (Job& step : compile.steps)
            step.steadiesSource = step.runsWhole || !step.dependencyFile.empty();
    compile.embeddedImages = imagesOfObject(compile.steps);
}

} // namespace

LinkInputs planCompiles(TargetContext& context, const std::string& soleObject) {
    struct Shape {
        std::shared_ptr<const Arguments> arguments;
        std::vector<Result<Steps>> variants;
    };
    std::map<size_t, Shape> shapes;
    const std::vector<TargetId> archs = context.settings.archIds();
    std::vector<Compile> compiles;
    for (const SourceSettings& source : context.settings.sources) {
        const bool isStandalone = source.model.value == Model::Standalone;
        const auto [entry, isNew] = shapes.try_emplace(source.firstAlike);
        Shape& shape = entry->second;
        if (const auto side = isStandalone ? std::optional<size_t>(0) : std::nullopt; isNew)
            shape = {std::make_shared<const Arguments>(compileArguments(context, source, side)),
                     compileTemplates(context, source)};
        context.sourceArguments.push_back(shape.arguments);
        for (const auto& [arch, steps] : llvm::enumerate(shape.variants)) {
            if (steps)
                compiles.push_back({&source, &*steps, isStandalone ? std::vector{archs[arch]} : archs});
            else
                context.report(steps.error());
        }
    }
    forEachInParallel(compiles.size(), [&](size_t index) { instantiate(compiles[index], context, soleObject); });
    LinkInputs objects;
    // With room for the link's jobs, which may be two for each object.
    if (!compiles.empty())
        context.jobs.reserve(compiles.size() * (compiles.front().steps.size() + 3));
    for (Compile& compile : compiles) {
        const SourceSettings& source = *compile.source;
        objects.push_back({.path = compile.object,
                           .origin = source.path.origin,
                           .code = codeOf(context, source.model.value, compile.archs),
                           .target = context.settings.name,
                           .embeddedImages = std::move(compile.embeddedImages)});
        // A finished object may have been made from a package too, which no later link must see.
        if (!objects.back().holdsRelocatableCode())
            objects.back().embeddedImages.emplace();
        checkNameForNvcc(compile, context);
        context.objects.push_back({source.path.value, compile.object});
        context.addJobs(std::move(compile.steps), source.path.value);
    }
    return objects;
}

} // namespace fatline
