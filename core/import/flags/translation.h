#pragma once

#include "core/import/flags/rules.h"
#include "core/import/reading/command_line.h"

namespace fatline::importing {

/// The items of each key; a single value is one item. The words of an item are never parted.
using Values = std::map<std::string, std::vector<Strings>>;

SettingValue settingValue(const std::string& key, const std::vector<Strings>& items);

/// For the project file, and for the local one.
struct Settings {
    Values shared;
    Values local;

    void assign(const Assignment& assignment);

    bool operator==(const Settings&) const = default;
};

/// An object, an archive or a library that a link is given.
struct LinkOperand {
    std::string shown;   ///< as it was written; empty if it was on no command line
    std::string path;    ///< absolute; empty for -l
    std::string library; ///< what follows -l
    bool isWhole = false;
};

/// One command in the terms of a project file.
struct Translation {
    std::string folder;
    std::string source; ///< absolute, as is the output; empty for a link
    std::string output;
    std::string soname;
    TargetType makes = TargetType::Object;
    Model model = Model::Host;
    bool isC = false;
    bool showsLink = false;    ///< it links too, and was recorded with all its inputs
    bool hasOpenArchs = false; ///< it left the choice of some GPUs to the compiler
    Settings settings;
    std::vector<LinkOperand> operands;
    Strings includeFolders;    ///< absolute
    Strings libraryFolders;    ///< absolute
    std::vector<size_t> flags; ///< in ImportContext::flags

    bool hasRdc() const { return settings.shared.contains("rdc"); }
};

/// Nothing for a command that is no part of what Fatline would build; if that is a loss, it is reported.
std::optional<Translation> translateCompile(const RecordedCommand& command, ImportContext& context);

/// `model` is that of the target's sources, where they are known.
Translation translateLink(const RecordedCommand& command, Model model, ImportContext& context);

/// Gives the index in ImportContext::flags.
size_t recordVerdict(std::string flag, const Verdict& verdict, ImportContext& context);

} // namespace fatline::importing
