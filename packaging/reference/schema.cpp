#include "core/project/project.h"
#include "core/support/json.h"
#include "packaging/reference/reference.h"

#include <llvm/Support/FormatVariadic.h>

namespace fatline::reference {
namespace {

JsonObject referenceTo(const std::string& definition) {
    return JsonObject{{"$ref", "#/definitions/" + definition}};
}

/// An optimisation level may also be a number, or be written as its flag.
JsonArray spellingsOf(const Setting& setting) {
    JsonArray spellings(setting.choices);
    if (setting.group == SettingGroup::Optimisation)
        for (const std::string& level : setting.choices) {
            if (int number = 0; llvm::to_integer(level, number))
                spellings.push_back(number);
            spellings.push_back("-O" + level);
        }
    return spellings;
}

JsonObject valueSchema(const Setting& setting) {
    JsonObject schema{{"title", setting.label}, {"description", setting.help}};
    if (setting.type == SettingType::Choice) {
        schema["enum"] = spellingsOf(setting);
    } else if (isList(setting.type)) {
        schema["type"] = JsonArray{"array", "string"};
        schema["items"] = JsonObject{{"type", "string"}};
    } else {
        schema["type"] = setting.type == SettingType::Boolean ? "boolean" : "string";
    }
    if (setting.defaultValue && !isList(setting.type))
        schema["default"] = setting.type == SettingType::Boolean
                                ? Json(std::get<bool>(*setting.defaultValue))
                                : jsonText(std::get<std::string>(*setting.defaultValue));
    return schema;
}

JsonObject closedTable(JsonObject properties) {
    return JsonObject{{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
}

JsonObject tablesOf(const std::string& definition, const char* description) {
    return JsonObject{
        {"type", "object"}, {"description", description}, {"additionalProperties", referenceTo(definition)}};
}

JsonObject namedTablesOf(const std::string& definition, const char* description) {
    JsonObject schema = tablesOf(definition, description);
    schema["propertyNames"] = JsonObject{{"pattern", "^[A-Za-z0-9_+][A-Za-z0-9._+-]*$"}};
    return schema;
}

JsonObject keysOf(TableKind kind) {
    JsonObject keys;
    for (const Setting& setting : allSettings())
        if (setting.isAllowedIn(kind))
            keys[setting.key] = referenceTo("key-" + setting.key);
    if (kind == TableKind::Shared || kind == TableKind::Target) {
        keys["device"] = tablesOf("device", "Settings for one arch or device triple.");
        keys["file"] = tablesOf("file", "Settings for one path or glob.");
    }
    return keys;
}

} // namespace

std::string projectSchema() {
    const JsonObject targets = namedTablesOf("target", "The programs, libraries and device images to build.");
    JsonObject profileKeys = keysOf(TableKind::Shared);
    profileKeys["targets"] = JsonObject(targets);
    profileKeys["cmake"] = referenceTo("cmake");
    JsonObject definitions{
        {"settings", closedTable(keysOf(TableKind::Shared))}, {"profile", closedTable(std::move(profileKeys))},
        {"target", closedTable(keysOf(TableKind::Target))},   {"cmake", closedTable(keysOf(TableKind::CMake))},
        {"device", closedTable(keysOf(TableKind::Device))},   {"file", closedTable(keysOf(TableKind::File))}};
    for (const Setting& setting : allSettings())
        definitions["key-" + setting.key] = valueSchema(setting);

    JsonObject schema = closedTable(
        JsonObject{{"version", JsonObject{{"description", "The number of the file's format."},
                                          {"type", "integer"},
                                          {"minimum", 1},
                                          {"maximum", projectFileVersion}}},
                   {"settings", referenceTo("settings")},
                   {"cmake", referenceTo("cmake")},
                   {"targets", JsonObject(targets)},
                   {"profiles", namedTablesOf("profile", "Settings that apply when --profile names them.")}});
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    schema["title"] = jsonText(projectFileName);
    schema["definitions"] = std::move(definitions);
    return llvm::formatv("{0:2}\n", Json(std::move(schema)));
}

} // namespace fatline::reference
