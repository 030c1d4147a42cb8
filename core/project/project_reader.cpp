#include "core/project/device_key.h"
#include "core/project/parse.h"
#include "core/project/project.h"
#include "core/project/text_edit.h"
#include "core/project/unknown_name.h"
#include "core/project/value_reader.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

namespace fatline {
namespace {

constexpr size_t maxTables = 2000;
constexpr size_t maxProblems = 100;

/// What other build tools call our keys.
const std::map<std::string, std::string> keysOfOtherTools{
    {"cflags", "flags"},        {"cxxflags", "flags"},        {"compile_flags", "flags"},  {"ldflags", "link_flags"},
    {"libs", "libraries"},      {"includes", "include_dirs"}, {"include", "include_dirs"}, {"gpus", "archs"},
    {"gpu", "archs"},           {"architectures", "archs"},   {"offload_arch", "archs"},   {"compiler", "toolchain"},
    {"deps", "uses"},           {"depends", "uses"},          {"dependencies", "uses"},    {"src", "sources"},
    {"srcs", "sources"},        {"files", "sources"},         {"language", "model"},       {"optimization", "opt"},
    {"optimisation", "opt"},    {"opt_level", "opt"},         {"standard", "std"},         {"kind", "type"},
    {"definitions", "defines"}, {"rocm_path", "hip_path"}};

Strings below(Strings path, const std::string& name) {
    path.push_back(name);
    return path;
}

std::optional<std::string> keyMeantBy(const TomlNode& node, TableKind kind) {
    Strings keys = node.isTable() ? Strings{"device", "file", "targets"} : Strings{};
    if (const auto other = keysOfOtherTools.find(llvm::StringRef(node.key).lower());
        other != keysOfOtherTools.end() && !node.isTable())
        return other->second;
    for (const Setting& setting : allSettings())
        if (setting.isAllowedIn(TableKind::CMake) == (kind == TableKind::CMake))
            keys.push_back(setting.key);
    return closestMatch(node.key, keys);
}

class FileReader {
public:
    explicit FileReader(ParsedProject& result) : m_tables(result.project.tables), m_diagnostics(result.diagnostics) {}

    void read(const TomlNode& root) {
        if (const TomlNode* version = root.child("version"); version && !isKnownVersion(*version))
            return;
        for (const TomlNode& node : root.children) {
            if (hasGivenUp())
                return;
            if (node.key == "settings" || node.key == "cmake")
                readTable(node, {node.key});
            else if (node.key == "targets" || node.key == "profiles")
                readNamedTables(node, {node.key});
            else if (node.key != "version")
                reportAtTopLevel(node);
        }
    }

private:
    bool hasGivenUp() const { return m_tables.size() > maxTables || m_diagnostics.size() >= maxProblems; }

    Diagnostic& fail(std::string code, std::string message, const SourceLocation& location) {
        return m_diagnostics.emplace_back(makeError(std::move(code), std::move(message), location));
    }

    bool passes(const Status& status, const SourceLocation& location) {
        if (!status)
            m_diagnostics.emplace_back(status.error()).location = location;
        return bool(status);
    }

    bool isKnownVersion(const TomlNode& node) {
        double version = 0;
        if (!llvm::to_float(node.text, version) || !(version >= 1)) {
            fail("invalid-value", msg("'version' is the number of the file's format, not the project's version"),
                 node.location)
                .fix = msg("Write %1 = %2.", node.key, projectFileVersion);
        } else if (version > projectFileVersion) {
            fail("newer-version",
                 msg("this file has format version %1, and this Fatline reads version %2", node.text,
                     projectFileVersion),
                 node.location)
                .fix = msg("Install a newer Fatline.");
            return false;
        }
        return true;
    }

    void reportAtTopLevel(const TomlNode& node) {
        if (findSetting(node.key)) {
            fail("misplaced-key", msg("'%1' stands outside any table", node.key), node.keyLocation).fix =
                msg("Move it below [settings], or below a target such as [targets.app].");
            return;
        }
        const Strings known{"version", "settings", "targets", "profiles", "cmake"};
        m_diagnostics.push_back(unknownKey(node.key, closestMatch(node.key, known), node.keyLocation));
        m_diagnostics.back().fix = msg("The top level holds only: %1.", join(known));
    }

    bool expectTable(const TomlNode& node, const Strings& path) {
        if (!node.isTable())
            fail("wrong-type", msg("'%1' must be a table", node.key), node.keyLocation).fix =
                msg("Write it as a header with single brackets: %1.", tomlHeader(path));
        return node.isTable();
    }

    /// The tables below `targets`, `profiles`, `device` or `file`.
    void readNamedTables(const TomlNode& group, const Strings& path) {
        const Strings example = below(path, "NAME");
        if (!expectTable(group, example))
            return;
        for (const TomlNode& node : group.children) {
            if (hasGivenUp())
                return;
            if (!node.isTable())
                fail("misplaced-key", msg("'%1' needs a table with a name", node.key), node.keyLocation).fix =
                    msg("Move it below a header such as %1.", tomlHeader(example));
            else if (hasValidName(node, group))
                readTable(node, below(path, node.key));
        }
    }

    bool hasValidName(const TomlNode& node, const TomlNode& group) {
        if (group.key == "device")
            return passes(checkDeviceKey(node.key), node.keyLocation);
        if (group.key == "file")
            return passes(checkPrintable(node.key, {}), node.keyLocation);
        const auto twin = llvm::find_if(group.children, [&](const TomlNode& other) {
            return llvm::StringRef(other.key).equals_insensitive(node.key);
        });
        if (!isValidName(node.key))
            fail("invalid-name", msg("'%1' cannot name a target or a profile, since it becomes a file name", node.key),
                 node.keyLocation)
                .fix =
                msg("Use up to 100 ASCII letters, digits and the signs _ - + . and start with a letter or digit.");
        else if (&*twin != &node)
            fail("invalid-name",
                 msg("'%1' and '%2' differ only in case, so their files would collide on some systems", twin->key,
                     node.key),
                 node.keyLocation);
        else if (group.key == "profiles" && llvm::StringRef(node.key).equals_insensitive("default"))
            fail("invalid-name", msg("'default' names the build without a profile"), node.keyLocation).fix =
                msg("Move these settings to [settings], or rename the profile.");
        else
            return true;
        return false;
    }

    void readTable(const TomlNode& node, const Strings& path) {
        if (!expectTable(node, path))
            return;
        if (m_tables.size() == maxTables)
            fail("project-too-large", msg("the project has more than the limit of %1 tables", maxTables),
                 node.keyLocation);
        const size_t index = m_tables.size();
        m_tables.push_back(*tableAt(path));
        m_tables[index].location = node.keyLocation;
        for (const TomlNode& entry : node.children) {
            if (hasGivenUp())
                return;
            if (tableAt(below(below(path, entry.key), "NAME")))
                readNamedTables(entry, below(path, entry.key));
            else if (tableAt(below(path, entry.key)))
                readTable(entry, below(path, entry.key));
            else
                readEntry(entry, m_tables[index]);
        }
    }

    void readEntry(const TomlNode& entry, SettingsTable& table) {
        const Setting* setting = findSetting(entry.key);
        // In a target, 'source' is a slip for 'sources'.
        if (!setting || (entry.key == "source" && table.kind != TableKind::CMake))
            return reportUnknown(entry, table);
        if (!setting->isAllowedIn(table.kind)) {
            const Strings home = setting->isAllowedIn(TableKind::CMake) ? Strings{"cmake"}
                                 : table.kind == TableKind::CMake || !setting->isAllowedIn(TableKind::Target)
                                     ? Strings{"settings"}
                                     : Strings{"targets", table.target.empty() ? "NAME" : table.target};
            fail("misplaced-key", msg("'%1' cannot be set in %2", entry.key, tomlHeader(table.path)), entry.keyLocation)
                .fix = msg("Move it to %1.", tomlHeader(home));
            return;
        }
        if (std::optional<WrittenValue> value = readValue(*setting, entry, table, m_diagnostics))
            table.values.emplace(entry.key, std::move(*value));
    }

    void reportUnknown(const TomlNode& entry, const SettingsTable& table) {
        if (entry.isTable() && !table.isGeneral()) {
            Diagnostic& error =
                fail("misplaced-key", msg("%1 cannot hold another table", tomlHeader(table.path)), entry.keyLocation);
            Strings quoted = table.path;
            quoted.back() += "." + entry.key;
            if (table.kind == TableKind::File && entry.key != "device")
                error.fix = msg("Put the path in quotes: %1.", tomlHeader(quoted));
            return;
        }
        const std::optional<std::string> meant = keyMeantBy(entry, table.kind);
        Diagnostic error = unknownKey(entry.key, meant == entry.key ? std::nullopt : meant, entry.keyLocation);
        const Setting* setting = meant ? findSetting(*meant) : nullptr;
        if (entry.key == "version")
            error.fix = msg("Move it above the first table.");
        else if (setting)
            error.fix = msg("Rename it to '%1'.", *meant);
        if (setting && setting->isAllowedIn(table.kind) && !table.isLocal()) {
            Diagnostics ignored;
            if (const std::optional<WrittenValue> value = readValue(*setting, entry, table, ignored))
                error.edits = {{table.path, setting->key, value->value}, {table.path, entry.key, std::nullopt}};
        }
        m_diagnostics.push_back(std::move(error));
    }

    std::vector<SettingsTable>& m_tables;
    Diagnostics& m_diagnostics;
};

/// Renaming a key must not overwrite one that has the new name already.
void dropOverwritingRenames(ParsedProject& result) {
    for (Diagnostic& diagnostic : result.diagnostics)
        if (diagnostic.code == "unknown-key" && !diagnostic.edits.empty() &&
            result.project.written(diagnostic.edits[0].table, diagnostic.edits[0].key)) {
            diagnostic.fix = msg("Merge it with '%1', which this table has already.", diagnostic.edits[0].key);
            diagnostic.edits.clear();
        }
}

void readOneFile(const Result<std::string>& text, std::string_view name, ParsedProject& result) {
    const Result<TomlNode> root = text ? parseToml(*text, name) : text.error();
    if (root)
        FileReader(result).read(*root);
    else
        result.diagnostics.push_back(root.error());
}

/// The value is read as in a project file, but a plain word needs no quotes.
void readOverride(llvm::StringRef text, ParsedProject& result) {
    const SourceLocation location{std::string(overrideMark)};
    auto [key, value] = text.split('=');
    key = key.trim();
    key.consume_front("cmake.");
    TomlNode entry{.kind = TomlNode::Kind::String, .text = value.str()};
    if (value = value.trim(); value.starts_with('[') || value.starts_with('"') || value.starts_with('\'')) {
        const Result<TomlNode> parsed = parseToml("value = " + value.str(), overrideMark);
        if (!parsed)
            return result.diagnostics.push_back(parsed.error());
        entry = parsed->children.front();
    }
    const Setting* setting = findSetting(key);
    const bool isCMakes = setting && setting->isAllowedIn(TableKind::CMake) && result.project.isCMake();
    if (!text.contains('=') || (setting && !isCMakes && !setting->isAllowedIn(TableKind::Shared)))
        return result.diagnostics.push_back(makeError(
            "invalid-value",
            msg("--set takes KEY=VALUE with a key that this project's [settings] or [cmake] can hold, not '%1'",
                text)));
    entry.key = key;
    entry.location = entry.keyLocation = location;
    ParsedProject own;
    FileReader(own).read(
        {.children = {{.key = isCMakes ? "cmake" : "settings", .children = {entry}, .keyLocation = location}}});
    llvm::append_range(result.project.tables, own.project.tables);
    for (Diagnostic& diagnostic : own.diagnostics) {
        diagnostic.edits.clear();
        result.diagnostics.push_back(std::move(diagnostic));
    }
}

void refuseWhatIsCMakes(ParsedProject& result) {
    for (const SettingsTable& table : result.project.tables)
        for (const auto& [key, written] : table.values)
            if (findSetting(key)->isLeftToCMake() || (key == "model" && table.kind == TableKind::File)) {
                Diagnostic& error = result.diagnostics.emplace_back(makeError(
                    "left-to-cmake", msg("in a CMake project, the CMake files decide '%1'", key), written.location));
                error.fix = msg("Remove it, or remove [cmake] if the project is not CMake's.");
                if (written.location.file == projectFileName)
                    error.edits = {{table.path, key, std::nullopt}};
            }
}

void checkTargetsOfProfiles(ParsedProject& result) {
    const Strings targets = result.project.targetNames();
    for (const SettingsTable& table : result.project.tables)
        if (table.kind == TableKind::Target && !llvm::is_contained(targets, table.target))
            result.diagnostics.push_back(unknownTarget(table.target, targets, table.location));
}

} // namespace

Result<std::string> readProjectText(const std::string& folder, std::string_view name) {
    const std::string path = joinPath(folder, name);
    if (!llvm::sys::fs::exists(path)) {
        if (name == projectFileName && isFile(joinPath(folder, cmakeListsName)))
            return "version = " + std::to_string(projectFileVersion) + "\n\n[cmake]\n";
        Diagnostic error = makeError("no-project", msg("there is no %1 in '%2'", name, folder));
        error.fix = msg("Run 'fatline init' to write one, or name the project's folder with -C.");
        return error;
    }
    if (uint64_t size = 0; !llvm::sys::fs::file_size(path, size) && size > maxTomlBytes)
        return tooLarge(name);
    return readFile(path);
}

ProjectTexts readProjectTexts(const std::string& folder, const std::optional<std::string>& unsavedText) {
    const std::string root = absolutePath(folder);
    ProjectTexts texts{root, unsavedText ? *unsavedText : readProjectText(root, projectFileName)};
    if (llvm::sys::fs::exists(joinPath(root, localFileName)))
        texts.localText = readProjectText(root, localFileName);
    return texts;
}

ParsedProject readProject(const std::string& folder, const std::optional<std::string>& unsavedText,
                          const Strings& overrides) {
    return parseProject(readProjectTexts(folder, unsavedText), overrides);
}

ParsedProject parseProject(const ProjectTexts& texts, const Strings& overrides) {
    ParsedProject result{{texts.folder}};
    readOneFile(texts.text, projectFileName, result);
    if (texts.localText)
        readOneFile(*texts.localText, localFileName, result);
    dropOverwritingRenames(result);
    for (const std::string& text : overrides)
        readOverride(text, result);
    if (result.project.isCMake())
        refuseWhatIsCMakes(result);
    else if (!hasErrors(result.diagnostics))
        checkTargetsOfProfiles(result);
    return result;
}

} // namespace fatline
