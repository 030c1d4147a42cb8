// One file for each folder, so that two programs that grant at the same time do not lose each other's projects.

#include "core/trust/trust_store.h"

#include "core/process/environment.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/json.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

constexpr int64_t recordVersion = 1;

struct Record {
    int64_t version = 0;
    std::string folder;
    Grants grants;
};

std::string recordsFolder() {
    return joinPath(configurationFolder(), "trust");
}

std::string identityOf(const std::string& folder) {
    return realPath(absolutePath(folder));
}

std::string recordPath(const std::string& folder) {
    return joinPath(recordsFolder(), digestOf(identityOf(folder)) + ".json");
}

Record readRecord(const std::string& path) {
    const Result<std::string> text = readFile(path);
    const std::optional<JsonObject> object = parseJsonObject(text ? *text : "");
    if (!object)
        return {};
    Record record{object->getInteger("version").value_or(0), textField(*object, "folder")};
    if (const JsonArray* trusted = object->getArray("trusted"); trusted && record.version == recordVersion)
        for (const Json& entry : *trusted)
            if (const JsonObject* grant = entry.getAsObject())
                record.grants.emplace(textField(*grant, "setting"), textField(*grant, "value"));
    return record;
}

} // namespace

Grants grantsFor(const std::string& folder) {
    return readRecord(recordPath(folder)).grants;
}

Status grantTrust(const std::string& folder, const Risks& risks) {
    const std::string path = recordPath(folder);
    Record record = readRecord(path);
    if (record.version > recordVersion)
        return makeError("newer-version", msg("a newer Fatline wrote '%1'; revoke the trust to start again", path));
    for (const Risk& risk : risks)
        record.grants.emplace(risk.setting, risk.value);
    JsonArray trusted;
    for (const auto& [setting, value] : record.grants)
        trusted.push_back(JsonObject{{"setting", jsonText(setting)}, {"value", jsonText(value)}});
    const Json json = JsonObject{
        {"version", recordVersion}, {"folder", jsonText(identityOf(folder))}, {"trusted", std::move(trusted)}};
    return writeFileAtomically(path, toString(json) + "\n");
}

Status revokeTrust(const std::string& folder) {
    return removeFile(recordPath(folder));
}

Strings trustedFolders() {
    Strings folders;
    for (const std::string& path : listFolder(recordsFolder()))
        if (Record record = readRecord(path); !record.grants.empty())
            folders.push_back(std::move(record.folder));
    llvm::sort(folders);
    return folders;
}

} // namespace fatline
