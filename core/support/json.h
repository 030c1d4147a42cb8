#pragma once

#include "core/support/diagnostic.h"

#include <llvm/Support/JSON.h>

namespace fatline {

using Json = llvm::json::Value;
using JsonArray = llvm::json::Array;
using JsonObject = llvm::json::Object;

/// Owns its text, and accepts any bytes, which llvm::json does not.
Json jsonText(std::string_view text);
Json jsonTextOrNull(std::string_view text);
Json jsonTexts(const Strings& texts);

/// Ask before parsing what someone else wrote: LLVM's parser recurses without a limit.
bool nestsDeeperThan(size_t limit, std::string_view json);

/// None for anything else, and for one that is nested beyond reason.
std::optional<JsonObject> parseJsonObject(std::string_view text);

/// Empty where the field is missing or of another type.
std::string textField(const JsonObject& object, llvm::StringRef key);
Strings textsField(const JsonObject& object, llvm::StringRef key);
const JsonObject& objectField(const JsonObject& object, llvm::StringRef key);
std::vector<const JsonObject*> objectsField(const JsonObject& object, llvm::StringRef key);

/// On one line.
std::string toString(const Json& value);

Json toJson(const Origin& origin);
Json toJson(const Diagnostic& diagnostic);
Json toJson(const Diagnostics& diagnostics);

} // namespace fatline
