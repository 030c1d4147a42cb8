#include "core/cmake/arch_check.h"
#include "core/options/option.h"

namespace fatline::cmake {
namespace {

constexpr size_t mostNamedTargets = 5;

Strings namesOf(const std::vector<Sourced<TargetId>>& archs, Model model) {
    Strings names;
    for (const auto& [arch, origin] : archs)
        if (canBuild(model, arch.vendor))
            names.push_back(toString(arch));
    llvm::sort(names, archComesBefore);
    return names;
}

void addTargets(Diagnostic& diagnostic, const std::vector<const TargetSettings*>& targets) {
    for (const TargetSettings* target : llvm::ArrayRef(targets).take_front(mostNamedTargets))
        diagnostic.notes.push_back({msg("the target '%1'", target->name), target->location});
    if (targets.size() > mostNamedTargets)
        diagnostic.notes.push_back({msg("and %1 more", targets.size() - mostNamedTargets)});
}

Diagnostic overridden(const Setup& setup, const Strings& wanted, const Strings& built) {
    Diagnostic warning = makeWarning(
        "archs-overridden", msg("the project builds for %1, and not as chosen for %2", join(built), join(wanted)),
        setup.archs.empty() ? SourceLocation() : setup.archs.front().origin.location);
    warning.explanation =
        msg("Its CMake files name GPUs of their own, or take them from a variable that Fatline does not know.");
    warning.fix = msg("Set force_archs = true in [cmake], or set the project's own variable in 'variables'.");
    warning.edits = {{{"cmake"}, "force_archs", true}};
    return warning;
}

Diagnostic unused(const Setup& setup, const Sourced<TargetId>& arch, const CMakeBuild& build) {
    Diagnostic warning = makeWarning("archs-unused", msg("no target builds device code for %1", toString(arch.value)),
                                     arch.origin.location);
    warning.fix = msg(
        "Turn on the project's GPU code in 'variables'. If it expects hipcc as its C++ compiler, set toolchain = \"hipcc\". For OpenMP without offload flags, set model = \"openmp\".");
    const CacheVariable* best = nullptr;
    for (const CacheVariable& variable : build.variables) {
        const Strings parts = split(variable.name, '_');
        const bool namesModel = firstAmong(parts, arch.value.vendor == Vendor::Amd ? "HIP ROCM" : "CUDA");
        if (namesModel && variable.type == "BOOL" &&
            isAmong(llvm::StringRef(variable.value).upper(), "OFF 0 FALSE NO") &&
            variable.owner == CacheVariable::Owner::Project && (!best || variable.name.size() < best->name.size()))
            best = &variable;
    }
    if (best) {
        warning.explanation = best->name + ": " + best->help;
        warning.fix = msg("Add %1 to 'variables' in [cmake].", best->name + "=ON");
        warning.edits = {setup.project.additionsTo({"cmake"}, "variables", {best->name + "=ON"})};
    }
    return warning;
}

} // namespace

Diagnostics confirmArchs(const Setup& setup, const Plan& plan) {
    std::map<std::pair<Strings, Strings>, std::vector<const TargetSettings*>> byOutcome;
    std::set<Vendor> vendors;
    for (const PlannedTarget& target : plan.targets) {
        const Model model = *target.settings.model.value;
        if (model == Model::Host)
            continue;
        const Strings wanted = namesOf(setup.rulesOf(target.settings.name).archs, model);
        if (const Strings built = namesOf(target.settings.archs, model); built != wanted && !built.empty())
            byOutcome[{wanted, built}].push_back(&target.settings);
        for (const auto& arch : target.settings.archs)
            vendors.insert(arch.value.vendor);
    }
    Diagnostics diagnostics;
    for (const auto& [outcome, targets] : byOutcome) {
        const auto& [wanted, built] = outcome;
        if (wanted.empty()) {
            diagnostics.push_back(
                makeNote("archs-not-chosen", msg("the project builds for %1, which you have not chosen", join(built))));
            diagnostics.back().fix =
                msg("Name the GPU that the program will run on in 'archs' or with --arch, such as \"%1\".",
                    built.front().starts_with("sm_") ? "sm_90" : "gfx90a");
        } else {
            diagnostics.push_back(overridden(setup, wanted, built));
        }
        addTargets(diagnostics.back(), targets);
    }
    for (const auto& arch : setup.archs)
        if (setup.selection.target.empty() && vendors.insert(arch.value.vendor).second)
            diagnostics.push_back(unused(setup, arch, *plan.cmake));
    return diagnostics;
}

} // namespace fatline::cmake
