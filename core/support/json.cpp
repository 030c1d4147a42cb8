#include "core/support/json.h"

#include <llvm/Support/FormatVariadic.h>

namespace fatline {
namespace {

JsonObject locationFields(const SourceLocation& location) {
    const auto numberOrNull = [](int number) { return number > 0 ? Json(number) : Json(nullptr); };
    return JsonObject{{"file", jsonTextOrNull(location.file)},
                      {"line", numberOrNull(location.line)},
                      {"column", numberOrNull(location.column)}};
}

std::string_view name(Origin::Kind kind) {
    switch (kind) {
    case Origin::Kind::Default: return "default";
    case Origin::Kind::Setting: return "setting";
    case Origin::Kind::CommandLine: return "command-line";
    case Origin::Kind::Workaround: return "workaround";
    case Origin::Kind::Fatline: return "fatline";
    case Origin::Kind::CMake: return "cmake";
    case Origin::Kind::Driver: break;
    }
    return "driver";
}

Json toJson(const SettingEdit& edit) {
    Json value = nullptr;
    if (const auto* flag = edit.value ? std::get_if<bool>(&*edit.value) : nullptr)
        value = *flag;
    else if (const auto* text = edit.value ? std::get_if<std::string>(&*edit.value) : nullptr)
        value = jsonText(*text);
    else if (edit.value)
        value = jsonTexts(std::get<Strings>(*edit.value));
    return JsonObject{{"table", jsonTexts(edit.table)}, {"key", jsonText(edit.key)}, {"value", std::move(value)}};
}

} // namespace

Json jsonText(std::string_view text) {
    return validUtf8(text);
}

Json jsonTextOrNull(std::string_view text) {
    return text.empty() ? Json(nullptr) : jsonText(text);
}

Json jsonTexts(const Strings& texts) {
    return JsonArray(llvm::map_range(texts, jsonText));
}

bool nestsDeeperThan(size_t limit, std::string_view json) {
    size_t depth = 0;
    bool isInString = false;
    for (size_t at = 0; at < json.size() && depth <= limit; ++at) {
        const char c = json[at];
        if (c == '"')
            isInString = !isInString;
        else if (isInString)
            at += c == '\\';
        else if (c == '[' || c == '{')
            ++depth;
        else if ((c == ']' || c == '}') && depth > 0)
            --depth;
    }
    return depth > limit;
}

std::optional<JsonObject> parseJsonObject(std::string_view text) {
    constexpr size_t deepest = 32;
    std::optional<Json> json = llvm::expectedToOptional(llvm::json::parse(nestsDeeperThan(deepest, text) ? "" : text));
    return json && json->getAsObject() ? std::optional(std::move(*json->getAsObject())) : std::nullopt;
}

std::string textField(const JsonObject& object, llvm::StringRef key) {
    return object.getString(key).value_or("").str();
}

Strings textsField(const JsonObject& object, llvm::StringRef key) {
    Strings texts;
    if (const JsonArray* array = object.getArray(key))
        for (const Json& item : *array)
            texts.push_back(item.getAsString().value_or("").str());
    return texts;
}

const JsonObject& objectField(const JsonObject& object, llvm::StringRef key) {
    static const JsonObject none;
    return object.getObject(key) ? *object.getObject(key) : none;
}

std::vector<const JsonObject*> objectsField(const JsonObject& object, llvm::StringRef key) {
    std::vector<const JsonObject*> objects;
    if (const JsonArray* array = object.getArray(key))
        for (const Json& item : *array)
            if (item.getAsObject())
                objects.push_back(item.getAsObject());
    return objects;
}

std::string toString(const Json& value) {
    return llvm::formatv("{0}", value);
}

Json toJson(const Origin& origin) {
    JsonObject object = locationFields(origin.location);
    object["kind"] = jsonText(name(origin.kind));
    object["name"] = jsonTextOrNull(origin.name);
    object["reason"] = jsonTextOrNull(origin.reason);
    return object;
}

Json toJson(const Diagnostic& diagnostic) {
    JsonArray notes;
    for (const DiagnosticNote& note : diagnostic.notes) {
        JsonObject object = locationFields(note.location);
        object["message"] = jsonText(note.message);
        notes.push_back(std::move(object));
    }
    JsonArray edits;
    for (const SettingEdit& edit : diagnostic.edits)
        edits.push_back(toJson(edit));
    JsonObject object = locationFields(diagnostic.location);
    object["severity"] = jsonText(name(diagnostic.severity));
    object["code"] = jsonText(diagnostic.code);
    object["message"] = jsonText(diagnostic.message);
    object["archs"] = jsonTexts(diagnostic.archs);
    object["notes"] = std::move(notes);
    object["explanation"] = jsonTextOrNull(diagnostic.explanation);
    object["fix"] = jsonTextOrNull(diagnostic.fix);
    object["edits"] = std::move(edits);
    object["tried"] = diagnostic.tried;
    object["target"] = jsonTextOrNull(diagnostic.target);
    object["stage"] = jsonTextOrNull(diagnostic.stage);
    object["jobs"] = jsonTexts(diagnostic.jobs);
    object["tool_text"] = jsonTextOrNull(diagnostic.toolText);
    return object;
}

Json toJson(const Diagnostics& diagnostics) {
    JsonArray array;
    for (const Diagnostic& diagnostic : diagnostics)
        array.push_back(toJson(diagnostic));
    return array;
}

} // namespace fatline
