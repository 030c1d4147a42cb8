#pragma once

// The rules that say what becomes of one option.

#include "core/import/build_paths.h"
#include "core/import/import_draft.h"
#include "core/options/invocation.h"
#include "core/project/target_settings.h"

namespace fatline::importing {

/// A value, or one item of a list. The words of an item belong together, as in `-mllvm -x`.
struct Assignment {
    std::string key;
    Strings words;
    bool isLocal = false; ///< true of this computer only
};

struct Verdict {
    FlagOutcome outcome = FlagOutcome::Kept;
    std::vector<Assignment> assignments;
    std::string reason;
    std::string slot;            ///< of the options with one slot, only the last counts
    bool changesProgram = false; ///< it is dropped, and the program will not do the same without it
    bool leavesArchsOpen = false;

    Verdict inSlot(std::string name) &&;
};

Verdict kept(std::string key, Strings words);
Verdict translated(std::vector<Assignment> assignments, std::string reason);
Verdict dropped(std::string reason);
Verdict lost(std::string reason); ///< dropped, with changesProgram

/// The command that an option is part of.
struct CommandFacts {
    const Invocation& invocation;
    const BuildPaths& paths;
    std::string folder;
    Model model = Model::Host;
    bool isLink = false; ///< it compiles nothing
    bool staysWithNvcc = false;
};

/// "flags", "host_flags", "device_flags" or "link_flags".
std::string flagsKey(const Option& option, const CommandFacts& command);

// Each gives nothing for an option that is not its business.
std::optional<Verdict> judgeNvccOption(const Option& option, const CommandFacts& command);
std::optional<Verdict> judgeKeptNvccOption(const Option& option, const CommandFacts& command);
std::optional<Verdict> judgeOffloadOption(const Option& option, const CommandFacts& command);
std::optional<Verdict> judgePathOption(const Option& option, const CommandFacts& command);
std::optional<Verdict> judgeLinkerOption(const Option& option, const CommandFacts& command);

/// Asks those, and decides the rest itself. Not for files and libraries.
Verdict judge(const Option& option, const CommandFacts& command);

/// Keeps the words, with each that names a file made to start at the project's folder.
Verdict keptWithPaths(std::string key, Strings words, const CommandFacts& command);

/// Adds a folder to "include_dirs" or "library_dirs" or, after `flag`, to another key.
Verdict judgeFolder(std::string key, const std::string& flag, const std::string& folder, const CommandFacts& command);

/// For a folder or library of an MPI.
Verdict judgeMpi();

/// Reads a list such as "gfx90a,gfx1030".
Verdict judgeArchs(const Strings& names, std::string reason);

} // namespace fatline::importing
