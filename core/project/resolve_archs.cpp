#include "core/gpu/catalogue.h"
#include "core/project/target_scope.h"
#include "core/project/text_edit.h"
#include "core/support/message.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

namespace fatline {
namespace {

using Archs = std::vector<Sourced<TargetId>>;

/// The model that limits the vendors. A target without device sources links whatever its inputs hold.
Model limitingModel(const TargetSettings& target) {
    return target.model.value.value_or(Model::Host) == Model::Host ? Model::OpenMp : *target.model.value;
}

SourcedList requestedArchs(const TargetScope& scope, const TargetSettings& target) {
    if (target.model.value == Model::Host) {
        // Shared archs are meant for the other targets; its own say what to link from its inputs.
        const SettingsTable* table = scope.general.setter("archs");
        if (!table || table->target.empty() || (target.objects.empty() && target.uses.empty()))
            return {};
    }
    if (scope.selection.archs.empty())
        return scope.general.list("archs");
    SourcedList archs;
    for (const std::string& option : scope.selection.archs)
        for (const std::string& arch : split(option, ','))
            archs.push_back({llvm::StringRef(arch).trim().str(), {Origin::Kind::CommandLine, "archs"}});
    return archs;
}

std::vector<TargetId> nativeArchs(const TargetScope& scope, Model model, const Origin& origin) {
    std::vector<TargetId> gpus = scope.context.nativeGpus ? scope.context.nativeGpus() : std::vector<TargetId>();
    const bool hasAnyGpu = !gpus.empty();
    std::erase_if(gpus, [&](const TargetId& gpu) { return !canBuild(model, gpu.vendor); });
    if (gpus.empty()) {
        Diagnostic& error = scope.report(makeError(
            "no-native-gpu",
            hasAnyGpu ? msg("'native' finds no GPU in this computer that the model '%1' can build for", name(model))
                      : msg("'native' finds no GPU in this computer"),
            origin.location));
        error.explanation = msg(
            "'native' stands for the GPUs of the computer that builds. Login nodes, containers and CI runners often have none, or lack the driver.");
        error.fix = msg("Name the GPU that the program will run on in 'archs' or with --arch, such as \"%1\".",
                        model == Model::Cuda ? "sm_90" : "gfx90a");
    }
    return gpus;
}

Diagnostic wrongVendor(Model model, const Sourced<TargetId>& arch, const TargetScope& scope) {
    const std::string id = toString(arch.value);
    Diagnostic error = makeError(
        "wrong-vendor", msg("target '%1' has the model '%2', which cannot build for %3", scope.name, name(model), id),
        arch.origin.location);
    if (arch.value.vendor == Vendor::Cpu) {
        error.explanation =
            msg("The arch 'host' is the CPU plugin of OpenMP's runtime, and exists for that model only.");
        error.fix = msg("Remove it from 'archs'. For code without any offloading, set model = \"host\".");
    } else if (model == Model::Hip) {
        error.explanation = msg("%1 is an NVIDIA GPU, and clang compiles HIP for AMD GPUs only.", id);
        error.fix = msg(
            "Give this target its own 'archs' with AMD GPUs, and build for NVIDIA in a target with model = \"cuda\".");
    } else {
        error.explanation = msg("%1 is an AMD GPU, and clang compiles CUDA for NVIDIA GPUs only.", id);
        error.fix = msg(
            "Give this target its own 'archs' with NVIDIA GPUs, and build for AMD in a target with model = \"hip\".");
    }
    return error;
}

/// Offers to make these the target's list, unless the command line gave it.
void offer(Diagnostic& error, const TargetScope& scope, const Archs& archs) {
    Strings names;
    for (const auto& arch : archs)
        names.push_back(toString(arch.value));
    if (!names.empty() && scope.selection.archs.empty())
        error.edits = scope.editFor("archs", names);
}

void removeWrongVendors(Archs& archs, const TargetScope& scope, Model model) {
    const Archs all = archs;
    std::erase_if(archs, [&](const auto& arch) { return !canBuild(model, arch.value.vendor); });
    for (const auto& arch : all)
        if (!canBuild(model, arch.value.vendor))
            offer(scope.report(wrongVendor(model, arch, scope)), scope, archs);
}

/// Replaces each ID that leaves a feature open by both settings of it, where another ID of its processor sets it.
Archs withFeaturesSpeltOut(Archs archs) {
    for (const auto feature : {&TargetId::sramecc, &TargetId::xnack}) {
        Archs spelt;
        for (Sourced<TargetId> arch : archs) {
            const bool mustBeSet =
                arch.value.*feature == Feature::Any && llvm::any_of(archs, [&](const auto& other) {
                    return other.value.processor == arch.value.processor && other.value.*feature != Feature::Any;
                });
            for (const Feature state :
                 mustBeSet ? std::vector{Feature::On, Feature::Off} : std::vector{arch.value.*feature}) {
                arch.value.*feature = state;
                if (std::ranges::find(spelt, arch.value, &Sourced<TargetId>::value) == spelt.end())
                    spelt.push_back(arch);
            }
        }
        archs = spelt;
    }
    return archs;
}

void checkMix(const Archs& archs, const TargetScope& scope) {
    std::vector<TargetId> ids;
    for (const auto& arch : archs)
        ids.push_back(arch.value);
    for (const Diagnostic& problem : checkCombination(ids)) {
        Diagnostic& error = scope.report(problem);
        error.location = archs.front().origin.location;
        if (const Archs mended = withFeaturesSpeltOut(archs); mended != archs)
            offer(error, scope, mended);
    }
}

void reportMissing(const TargetScope& scope, Model model) {
    Diagnostic& error = scope.report(makeError(
        "missing-archs", msg("target '%1' does not say which GPUs to build for", scope.name), scope.location));
    error.explanation = msg(
        "clang would silently build for one old GPU, and the program would find no code for any other. So there is no default.");
    error.fix =
        msg("Add a line such as archs = [\"%1\"] to %2, or pass --arch. \"native\" stands for this computer's GPUs.",
            model == Model::Cuda ? "sm_90" : "gfx90a", tomlHeader({"targets", scope.name}));
}

} // namespace

Archs resolveArchs(const TargetScope& scope, const TargetSettings& target) {
    const Model model = limitingModel(target);
    Archs archs;
    const auto add = [&](const TargetId& id, const Origin& origin) {
        if (std::ranges::find(archs, id, &Sourced<TargetId>::value) == archs.end())
            archs.push_back({id, origin});
    };

    const SourcedList requested = requestedArchs(scope, target);
    if (requested.empty()) {
        if (llvm::any_of(target.sources,
                         [](const SourceSettings& source) { return source.model.value != Model::Host; }))
            reportMissing(scope, model);
        else if (const auto found = scope.context.inferredArchs.find(scope.name);
                 found != scope.context.inferredArchs.end())
            for (const TargetId& id : found->second)
                add(id, {Origin::Kind::Fatline, "archs", {}, msg("read from the target's inputs")});
        return archs;
    }
    for (const auto& [text, origin] : requested) {
        if (llvm::StringRef(text).equals_insensitive("native"))
            for (const TargetId& id : nativeArchs(scope, model, origin))
                add(id, origin);
        else if (const Result<TargetId> id = findGpu(text))
            add(*id, origin);
        else
            scope.report(id.error()).location = origin.location;
    }
    removeWrongVendors(archs, scope, model);
    checkMix(archs, scope);
    return archs;
}

} // namespace fatline
