#include "core/launcher/target_rules.h"

#include "core/support/files.h"
#include "core/support/json.h"

namespace fatline {
namespace {

constexpr std::array keysOfHostCompiler{"opt",          "debug",      "std",        "defines",
                                        "include_dirs", "flags",      "host_flags", "libraries",
                                        "library_dirs", "link_flags", "run_on"};

constexpr auto argumentLists =
    std::to_array<std::pair<const char*, Arguments Capability::*>>({{"compile", &Capability::compile},
                                                                    {"device", &Capability::deviceCompile},
                                                                    {"headers", &Capability::headers},
                                                                    {"link", &Capability::link}});

Json tableJson(const SettingsTable& table) {
    JsonObject values;
    for (const auto& [key, written] : table.values)
        if (const bool* flag = std::get_if<bool>(&written.value))
            values[key] = *flag;
        else if (const auto* text = std::get_if<std::string>(&written.value))
            values[key] = jsonText(*text);
        else
            values[key] = jsonTexts(std::get<Strings>(written.value));
    return JsonObject{{"path", jsonTexts(table.path)}, {"values", std::move(values)}};
}

/// Each value gets a place of its own, because origins tell equal values apart.
std::optional<SettingsTable> readTable(const JsonObject& object, int& line) {
    std::optional<SettingsTable> table = tableAt(textsField(object, "path"));
    const JsonObject* values = object.getObject("values");
    if (!table || !values)
        return std::nullopt;
    for (const auto& [key, value] : *values) {
        const Setting* setting = findSetting(key.str());
        if (!setting)
            return std::nullopt;
        WrittenValue& written = table->values[key.str()] = {textField(*values, key), {"", ++line}};
        if (setting->type == SettingType::Boolean)
            written.value = value.getAsBoolean().value_or(false);
        if (!isList(setting->type))
            continue;
        written.value = textsField(*values, key);
        while (written.itemLocations.size() < std::get<Strings>(written.value).size())
            written.itemLocations.push_back({"", ++line});
    }
    return table;
}

Json suppliedJson(const SuppliedArguments& supplied) {
    const Capability& capability = supplied.capability;
    JsonObject object{{"compiler", jsonText(supplied.compiler)},
                      {"model", jsonText(name(capability.offload.model))},
                      {"vendor", static_cast<int>(capability.offload.vendor)},
                      {"wave_size", capability.definesWaveSize}};
    for (const auto& [key, list] : argumentLists)
        object[key] = jsonTexts((capability.*list).texts());
    return object;
}

SuppliedArguments readSupplied(const JsonObject& object) {
    Capability capability{.offload = {parseModel(textField(object, "model")).value_or(Model::Host),
                                      static_cast<Vendor>(object.getInteger("vendor").value_or(0))},
                          .definesWaveSize = object.getBoolean("wave_size").value_or(false)};
    for (const auto& [key, list] : argumentLists)
        (capability.*list).add(textsField(object, key), workaround(key, {}));
    return {textField(object, "compiler"), std::move(capability)};
}

} // namespace

std::vector<const SettingsTable*> TargetRules::tablePointers() const {
    std::vector<const SettingsTable*> pointers;
    pointers.reserve(tables.size());
    for (const SettingsTable& table : tables)
        pointers.push_back(&table);
    return pointers;
}

TargetRules TargetRules::forHostCompiler() const {
    TargetRules rules{projectFolder, buildFolder, tables};
    for (SettingsTable& table : rules.tables)
        std::erase_if(table.values, [&](const auto& entry) {
            return table.kind == TableKind::Device || !llvm::is_contained(keysOfHostCompiler, entry.first);
        });
    return rules;
}

std::string rulesText(const TargetRules& rules) {
    JsonArray tables;
    for (const SettingsTable& table : rules.tables)
        if (!table.values.empty())
            tables.push_back(tableJson(table));
    JsonArray archs;
    for (const auto& arch : rules.archs)
        archs.push_back(jsonText(toString(arch.value)));
    JsonArray supplied;
    llvm::transform(rules.supplied, std::back_inserter(supplied), suppliedJson);
    return toString(JsonObject{{"project", jsonText(rules.projectFolder)},
                               {"build", jsonText(rules.buildFolder)},
                               {"tables", std::move(tables)},
                               {"archs", std::move(archs)},
                               {"forces_archs", rules.forcesArchs},
                               {"supplied", std::move(supplied)}}) +
           "\n";
}

Result<TargetRules> readRules(const std::string& path) {
    Diagnostic error = makeError("cannot-read", msg("the settings in '%1' are missing or damaged", path));
    error.fix = msg("Run 'fatline configure --fresh' in the project's folder.");
    const Result<std::string> text = readFile(path);
    const std::optional<JsonObject> object = parseJsonObject(text ? *text : "");
    if (!object)
        return error;
    TargetRules rules{.projectFolder = textField(*object, "project"),
                      .buildFolder = textField(*object, "build"),
                      .forcesArchs = object->getBoolean("forces_archs").value_or(false)};
    int line = 0;
    for (const JsonObject* written : objectsField(*object, "tables")) {
        std::optional<SettingsTable> table = readTable(*written, line);
        if (!table)
            return error;
        rules.tables.push_back(std::move(*table));
    }
    for (const std::string& name : textsField(*object, "archs")) {
        const Result<TargetId> arch = parseTargetId(name);
        if (!arch)
            return error;
        rules.archs.push_back({*arch, {Origin::Kind::Setting, "archs"}});
    }
    for (const JsonObject* supplied : objectsField(*object, "supplied"))
        rules.supplied.push_back(readSupplied(*supplied));
    return rules;
}

} // namespace fatline
