#include "core/cmake/code_model.h"

#include "core/project/unknown_name.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline::cmake {
namespace {

using importing::readReply;

const JsonObject* objectAt(const std::vector<const JsonObject*>& objects, std::optional<int64_t> index) {
    return index && static_cast<size_t>(*index) < objects.size() ? objects[*index] : nullptr;
}

Target targetOf(const JsonObject& reply, const Setup& setup) {
    Target target{.name = textField(reply, "name"),
                  .type = importing::typeOfCMakeTarget(textField(reply, "type")),
                  .location = locationOf(reply, objectField(reply, "backtraceGraph"), setup)};
    if (const auto artifacts = objectsField(reply, "artifacts");
        !artifacts.empty() && target.type != TargetType::Object)
        target.output = joinPath(setup.place.buildFolder, textField(*artifacts.front(), "path"));
    for (const JsonObject* dependency : objectsField(reply, "dependencies"))
        target.dependencies.push_back(llvm::StringRef(textField(*dependency, "id")).split("::@").first.str());
    const auto groups = objectsField(reply, "compileGroups");
    for (const JsonObject* source : objectsField(reply, "sources"))
        if (const JsonObject* group = objectAt(groups, source->getInteger("compileGroupIndex")))
            target.sources[joinPath(setup.place.sourceFolder, textField(*source, "path"))] =
                textField(*group, "language");
    return target;
}

/// The File API says neither; the launcher's script does.
void addWhatScriptSaw(std::map<std::string, Target>& targets, const Place& place) {
    const Result<std::string> text = readFile(place.ownFile("targets"));
    for (const llvm::StringRef line : llvm::split(text ? llvm::StringRef(*text) : "", '\n')) {
        const auto [name, rest] = line.split('\t');
        if (const auto found = targets.find(name.str()); found != targets.end()) {
            found->second.isBuiltByDefault = rest.starts_with("all");
            found->second.compilePrefix = rest.split('\t').second;
        }
    }
}

void moveInOrder(const std::string& name, std::map<std::string, Target>& waiting, std::vector<Target>& ordered) {
    auto node = waiting.extract(name);
    if (!node)
        return;
    for (const std::string& dependency : node.mapped().dependencies)
        moveInOrder(dependency, waiting, ordered);
    ordered.push_back(std::move(node.mapped()));
}

} // namespace

SourceLocation locationOf(const JsonObject& reply, const JsonObject& graph, const Setup& setup) {
    const JsonObject* node = objectAt(objectsField(graph, "nodes"), reply.getInteger("backtrace"));
    const Strings files = textsField(graph, "files");
    const auto file = static_cast<size_t>(node ? node->getInteger("file").value_or(-1) : -1);
    if (!node || file >= files.size())
        return {};
    return {pathBelow(setup.rulesOf({}).projectFolder, joinPath(setup.place.sourceFolder, files[file])),
            static_cast<int>(node->getInteger("line").value_or(0))};
}

const Target* CodeModel::find(std::string_view name) const {
    const auto found = std::ranges::find(targets, name, &Target::name);
    return found == targets.end() ? nullptr : &*found;
}

Result<CodeModel> readCodeModel(const Setup& setup, const importing::CMakeFolder& folder) {
    const std::string generator = folder.cached("CMAKE_GENERATOR");
    CodeModel model{.usesNinja = generator.starts_with("Ninja"), .toolCommand = {folder.cached("CMAKE_MAKE_PROGRAM")}};
    if (!model.usesNinja && generator != "Unix Makefiles")
        return makeError("cmake-generator",
                         msg("Fatline builds with Ninja and with Unix Makefiles, not with '%1'", generator));
    const Result<JsonObject> reply = readReply(folder.codeModelFile());
    if (!reply)
        return reply.error();
    const auto configurations = objectsField(*reply, "configurations");
    const JsonObject* chosen = objectAt(configurations, 0);
    for (const JsonObject* each : configurations)
        if (llvm::is_contained({folder.cached("CMAKE_DEFAULT_BUILD_TYPE"), folder.cached("CMAKE_BUILD_TYPE")},
                               textField(*each, "name")))
            chosen = each;
    if (!chosen)
        return model;
    if (generator.ends_with("Multi-Config")) {
        model.configuration = textField(*chosen, "name");
        llvm::append_values(model.toolCommand, "-f", "build-" + model.configuration + ".ninja");
    }
    std::map<std::string, Target> targets;
    for (const JsonObject* entry : objectsField(*chosen, "targets")) {
        const Result<JsonObject> target =
            readReply(joinPath(parentPath(folder.codeModelFile()), textField(*entry, "jsonFile")));
        if (!target)
            return target.error();
        targets.emplace(textField(*target, "name"), targetOf(*target, setup));
    }
    addWhatScriptSaw(targets, setup.place);
    while (!targets.empty())
        moveInOrder(std::string(targets.begin()->first), targets, model.targets);
    if (const Result<JsonObject> tools = readReply(folder.replyFile("toolchains-v1")))
        for (const JsonObject* toolchain : objectsField(*tools, "toolchains")) {
            const JsonObject& compiler = objectField(*toolchain, "compiler");
            model.compilerVersions[textField(compiler, "path")] = textField(compiler, "version");
        }
    return model;
}

bool Goal::holds(std::string_view target) const {
    return std::ranges::find(targets, target, &Target::name) != targets.end();
}

Result<Goal> goalOf(const Setup& setup, const CodeModel& model, bool wantsEveryTarget) {
    Strings names;
    llvm::transform(model.targets, std::back_inserter(names), std::mem_fn(&Target::name));
    const std::string& named = setup.selection.target;
    Goal goal;
    if (!named.empty() && !model.find(named)) {
        goal.source = absolutePath(joinPath(setup.rulesOf({}).projectFolder, named));
        for (const Target& target : model.targets)
            if (target.sources.contains(goal.source))
                goal.targets.push_back(&target);
        if (!goal.targets.empty())
            return goal;
        return isFile(goal.source) ? makeError("unknown-target", msg("no target compiles '%1'", named))
                                   : unknownTarget(named, names);
    }
    std::set<std::string> needed{named};
    for (const Target& target : llvm::reverse(model.targets))
        if (needed.contains(target.name) || (named.empty() && (wantsEveryTarget || target.isBuiltByDefault))) {
            needed.insert(target.dependencies.begin(), target.dependencies.end());
            goal.targets.push_back(&target);
        }
    std::ranges::reverse(goal.targets);
    return goal;
}

} // namespace fatline::cmake
