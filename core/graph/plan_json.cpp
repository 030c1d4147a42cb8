#include "core/graph/plan_json.h"

namespace fatline {
namespace {

template <typename Items, typename Convert>
Json arrayOf(const Items& items, Convert convert) {
    JsonArray array;
    for (const auto& item : items)
        array.push_back(convert(item));
    return array;
}

Json originsJson(const std::vector<Origin>& origins) {
    return arrayOf(origins, [](const Origin& origin) { return toJson(origin); });
}

Json jobJson(const Job& job) {
    JsonObject object{{"id", jsonText(job.id)},
                      {"target", jsonText(job.target)},
                      {"stage", jsonText(name(job.stage))},
                      {"source", jsonTextOrNull(job.source)},
                      {"triple", jsonText(job.triple)},
                      {"arch", jsonTextOrNull(job.arch)},
                      {"tool", jsonText(job.tool)},
                      {"command", jsonTexts(job.command)},
                      {"inputs", jsonTexts(job.inputs)},
                      {"outputs", jsonTexts(job.outputs)},
                      {"needs", jsonTexts(job.needs)},
                      {"parent", jsonTextOrNull(job.parent)},
                      {"predicted", job.predicted}};
    if (!job.folder.empty())
        object["folder"] = jsonText(job.folder);
    if (!job.variables.empty())
        object["environment"] = jsonTexts(job.variables);
    if (!job.searchedFirst.empty())
        object["searched_first"] = jsonTexts(job.searchedFirst);
    if (!job.preludeLimit.empty())
        object["prelude_limit"] = jsonText(job.preludeLimit);
    if (job.origins)
        object["origins"] = originsJson(*job.origins);
    return object;
}

Json targetJson(const PlannedTarget& target) {
    const TargetSettings& settings = target.settings;
    return JsonObject{
        {"name", jsonText(settings.name)},
        {"type", jsonText(name(settings.type.value))},
        {"model", jsonText(name(settings.model.value.value_or(Model::Host)))},
        {"archs", arrayOf(settings.archs, [](const auto& arch) { return jsonText(toString(arch.value)); })},
        {"driver", jsonText(name(target.driver))},
        {"compiler", jsonText(target.compiler)},
        {"compiler_reason", jsonText(target.toolchainReason)},
        {"output", jsonText(target.output)},
        {"workarounds", originsJson(target.workarounds)}};
}

Json reachJson(const SettingReach& reach) {
    return JsonObject{{"target", jsonText(reach.target)},
                      {"origin", toJson(reach.origin)},
                      {"value", jsonText(reach.value)},
                      {"jobs", jsonTexts(reach.jobs)},
                      {"overridden_in", jsonTexts(reach.overriddenIn)}};
}

Json variableJson(const CacheVariable& variable) {
    constexpr std::array owners{"project", "cmake", "advanced"};
    return JsonObject{
        {"name", jsonText(variable.name)},         {"type", jsonText(variable.type)},
        {"value", jsonText(variable.value)},       {"help", jsonText(variable.help)},
        {"choices", jsonTexts(variable.choices)},  {"owner", owners.at(static_cast<size_t>(variable.owner))},
        {"set_by", jsonTextOrNull(variable.setBy)}};
}

} // namespace

JsonObject toJson(const CMakeBuild& build) {
    return JsonObject{{"build_dir", jsonText(build.buildFolder)},
                      {"generator", jsonTextOrNull(build.generator)},
                      {"presets", arrayOf(build.presets, [](const PresetName& each) { return jsonText(each.name); })},
                      {"other_build_dirs", jsonTexts(build.otherBuildFolders)},
                      {"targets", jsonTexts(build.targetNames)},
                      {"variables", arrayOf(build.variables, variableJson)}};
}

Json toJson(const Plan& plan) {
    JsonObject object{{"jobs", arrayOf(plan.graph.jobs(), jobJson)},
                      {"targets", arrayOf(plan.targets, targetJson)},
                      {"diagnostics", toJson(plan.diagnostics)}};
    if (plan.cmake)
        object["build_dir"] = jsonText(plan.cmake->buildFolder);
    if (!plan.reach.empty())
        object["settings"] = arrayOf(plan.reach, reachJson);
    return object;
}

} // namespace fatline
