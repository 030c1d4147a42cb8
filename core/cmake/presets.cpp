#include "core/cmake/presets.h"

#include "core/import/reading/cmake_folder.h"
#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/TargetParser/Host.h>
#include <llvm/TargetParser/Triple.h>

namespace fatline::cmake {
namespace {

using llvm::StringRef;

constexpr int deepestNesting = 16;
constexpr size_t longestValue = size_t{1} << 20;

struct WrittenPreset {
    JsonObject fields;
    std::string fileFolder;
};

std::string hostSystemName() {
    const llvm::Triple host(llvm::sys::getProcessTriple());
    return host.isOSWindows() ? "Windows" : host.isOSDarwin() ? "Darwin" : "Linux";
}

class PresetReader {
public:
    explicit PresetReader(const std::string& sourceFolder) : m_sourceFolder(sourceFolder) {}

    Status read(const std::string& file) {
        if (!m_files.insert(realPath(file)).second)
            return {};
        const Result<JsonObject> root = importing::readReply(file);
        if (!root) {
            Diagnostic error = root.error();
            error.code = "cmake-presets";
            error.fix.clear();
            return error;
        }
        for (const std::string& included : textsField(*root, "include"))
            if (Status status = read(joinPath(parentPath(file), expanded(included, {}, parentPath(file)))); !status)
                return status;
        for (const JsonObject* preset : objectsField(*root, "configurePresets"))
            m_written.push_back({*preset, parentPath(file)});
        return {};
    }

    std::vector<Preset> visible() const {
        std::vector<Preset> presets;
        for (const auto& [fields, fileFolder] : m_written) {
            if (fields.getBoolean("hidden").value_or(false))
                continue;
            Preset written{textField(fields, "name"), textField(fields, "displayName")};
            std::set<std::string> seen;
            inherit(written.name, written, seen);
            Preset& preset = presets.emplace_back(written);
            for (auto* values : {&preset.variables, &preset.environment})
                for (auto& [name, value] : *values)
                    value = expanded(value, written, fileFolder);
            if (!written.buildFolder.empty())
                preset.buildFolder =
                    absolutePath(joinPath(m_sourceFolder, expanded(written.buildFolder, written, fileFolder)));
        }
        return presets;
    }

private:
    /// What is there already wins.
    void inherit(const std::string& name, Preset& preset, std::set<std::string>& seen) const {
        const auto found =
            llvm::find_if(m_written, [&](const auto& each) { return textField(each.fields, "name") == name; });
        if (found == m_written.end() || !seen.insert(name).second)
            return;
        const JsonObject& fields = found->fields;
        if (preset.buildFolder.empty())
            preset.buildFolder = textField(fields, "binaryDir");
        if (preset.generator.empty())
            preset.generator = textField(fields, "generator");
        if (const std::string file = textField(fields, "toolchainFile"); !file.empty())
            preset.variables.emplace("CMAKE_TOOLCHAIN_FILE", file);
        for (const auto& [key, value] : objectField(fields, "cacheVariables"))
            preset.variables.emplace(key.str(), value.getAsObject() ? textField(*value.getAsObject(), "value")
                                                                    : value.getAsString().value_or("").str());
        for (const auto& [key, value] : objectField(fields, "environment"))
            preset.environment.emplace(key.str(), value.getAsString().value_or("$penv{" + key.str() + "}"));
        for (const std::string& parent :
             fields.getString("inherits") ? Strings{textField(fields, "inherits")} : textsField(fields, "inherits"))
            inherit(parent, preset, seen);
    }

    std::string expanded(StringRef text, const Preset& preset, const std::string& fileFolder, int depth = 0) const {
        const std::map<StringRef, std::string> macros{{"${sourceDir", m_sourceFolder},
                                                      {"${sourceParentDir", parentPath(m_sourceFolder)},
                                                      {"${sourceDirName", fileName(m_sourceFolder)},
                                                      {"${presetName", preset.name},
                                                      {"${generator", preset.generator},
                                                      {"${hostSystemName", hostSystemName()},
                                                      {"${fileDir", fileFolder},
                                                      {"${dollar", "$"},
                                                      {"${pathListSep", hostSystemName() == "Windows" ? ";" : ":"}};
        std::string result;
        while (!text.empty() && depth < deepestNesting && result.size() < longestValue) {
            auto [macro, rest] = text.split('}');
            if (const auto known = macros.find(macro); known != macros.end()) {
                result += known->second;
            } else if (macro.starts_with("$env{") && preset.environment.contains(macro.substr(5).str())) {
                result += expanded(preset.environment.at(macro.substr(5).str()), preset, fileFolder, depth + 1);
            } else if (macro.consume_front("$env{") || macro.consume_front("$penv{")) {
                result += environmentVariable(macro.str().c_str());
            } else {
                result += text.front();
                rest = text.drop_front();
            }
            text = rest;
        }
        return result;
    }

    const std::string& m_sourceFolder;
    std::set<std::string> m_files;
    std::vector<WrittenPreset> m_written;
};

} // namespace

Strings presetFiles(const std::string& sourceFolder) {
    Strings files{joinPath(sourceFolder, "CMakePresets.json"), joinPath(sourceFolder, "CMakeUserPresets.json")};
    std::erase_if(files, std::not_fn(isFile));
    return files;
}

Result<std::vector<Preset>> readPresets(const std::string& sourceFolder) {
    PresetReader reader(sourceFolder);
    for (const std::string& file : presetFiles(sourceFolder))
        if (const Status read = reader.read(file); !read)
            return read.error();
    return reader.visible();
}

} // namespace fatline::cmake
