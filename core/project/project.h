#pragma once

#include "core/project/settings.h"
#include "core/support/result.h"

#include <map>

namespace fatline {

inline constexpr std::string_view projectFileName = "fatline.toml";
inline constexpr std::string_view localFileName = "fatline.local.toml";
inline constexpr std::string_view cmakeListsName = "CMakeLists.txt";
/// In place of a file's name, for a value from the command line.
inline constexpr std::string_view overrideMark = "--set";
inline constexpr std::string_view buildFolderName = "build";
inline constexpr int projectFileVersion = 1;

/// A valid value in its tidy form: `opt = "-O3"` is "3", and one string in place of a list is a list.
struct WrittenValue {
    SettingValue value;
    SourceLocation location;
    std::vector<SourceLocation> itemLocations; ///< of a list
};

/// One table of one file. Its path is as in SettingEdit: {"profiles", "debug", "targets", "app", "device", "gfx90a"}.
struct SettingsTable {
    Strings path;
    TableKind kind = TableKind::Shared;
    std::string profile; ///< empty unless it is below [profiles.P]
    std::string target;  ///< empty if it is for every target
    SourceLocation location;
    std::map<std::string, WrittenValue, std::less<>> values;

    /// Not for one device or file.
    bool isGeneral() const { return kind == TableKind::Shared || kind == TableKind::Target; }
    bool isLocal() const { return location.file == localFileName; }
    bool isOverride() const { return location.file == overrideMark; }
    const WrittenValue* find(std::string_view key) const;
};

/// What the user wrote, with positions.
struct Project {
    std::string folder;                ///< absolute
    std::vector<SettingsTable> tables; ///< in the order written, the local file's last

    /// Its targets and sources are CMake's, and the tables only add to them.
    bool isCMake() const;

    Strings targetNames() const;  ///< in the order written
    Strings profileNames() const; ///< in the order written

    /// What the project file itself, which edits change, holds there; or null.
    const WrittenValue* written(const Strings& table, std::string_view key) const;
    /// What the local file holds there, which wins; or null.
    const WrittenValue* writtenLocally(const Strings& table, std::string_view key) const;

    /// What `table`, which need not exist, would have without a value of its own. For a list that appends, this is all
    /// that comes before the table's items, with the origin of the last. None if nothing sets it and it has no default.
    std::optional<Sourced<SettingValue>> inherited(const Strings& table, std::string_view key) const;

    /// The archs (TableKind::Device) or paths (TableKind::File) that have a table directly below `owner`.
    Strings tablesBelow(const Strings& owner, TableKind kind) const;

    /// The tables that apply to a target under a profile, either of which may be empty, from the weakest to the
    /// strongest. Device and file tables are among them whatever they match.
    std::vector<const SettingsTable*> tablesFor(std::string_view target, std::string_view profile) const;

    /// Where to write a key so that it holds for this target, under this profile, and for no other target. None if the
    /// local file would win over it.
    std::optional<Strings> tableToSet(const std::string& target, const std::string& profile,
                                      std::string_view key) const;

    /// The table of the project file in which a value or an item is written; null if it comes from elsewhere.
    const SettingsTable* tableOf(const Origin& origin) const;

    /// The edit that adds an item to the list of one table.
    SettingEdit additionTo(const Strings& table, const std::string& key, const std::string& item) const;

    /// The same for several, unless they are there in a row. A variable takes the place of one with its name.
    SettingEdit additionsTo(const Strings& table, const std::string& key, const Strings& added) const;

    /// The edit that puts any number of items in the place of one; none if the project file does not hold it.
    std::vector<SettingEdit> replacementOf(const Sourced<std::string>& item, const Strings& replacements) const;
};

/// An empty table with the kind, profile and target that its path gives; none if no table can have that path.
std::optional<SettingsTable> tableAt(const Strings& path);

/// Whether a target or a profile may be called so. Both become file names.
bool isValidName(std::string_view name);

struct ParsedProject {
    Project project; ///< as much as could be read
    Diagnostics diagnostics;
};

/// The text of the project file or the local one, if it is not too large. Beside a CMakeLists.txt, a missing project
/// file reads as that of a CMake project.
Result<std::string> readProjectText(const std::string& folder, std::string_view name);

/// Reads the project file and the local one. `unsavedText` stands in for the project file. Each override is
/// KEY=VALUE, and wins over the general tables of both.
ParsedProject readProject(const std::string& folder, const std::optional<std::string>& unsavedText = {},
                          const Strings& overrides = {});

} // namespace fatline
