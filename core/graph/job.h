#pragma once

#include "core/support/origin.h"
#include "core/support/text.h"

#include <memory>

namespace fatline {

enum class Stage { Prelude, Preprocess, Compile, Codegen, Assemble, Package, DeviceLink, Wrap, Link, Archive };

/// As in JSON: "device-link".
std::string_view name(Stage stage);

/// The settings that bear on a job. One that only takes an argument away is the origin of none.
struct Influence {
    std::vector<Origin> changedBy;
    std::vector<Origin> overridden;
};

struct PreludeUse;

/// One run of one tool.
struct Job {
    std::string id; ///< stays the same while the settings change
    std::string target;
    Stage stage = Stage::Compile;
    std::string source; ///< empty for the jobs of a link
    std::string triple;
    std::string arch; ///< empty on the host, and where a job serves every arch
    std::string tool; ///< a short name: "clang", "lld", "bundler"

    Strings command;
    std::string folder;    ///< where it runs; empty for the project's, at which its source, inputs and outputs start
    Strings variables;     ///< "NAME=value", set on top of Fatline's own environment
    Strings searchedFirst; ///< "PATH=/a:/b", put in front of the folders that Fatline's own variable has
    Strings inputs;
    Strings outputs;
    Strings needs;
    std::string dependencyFile;

    /// Classic HIP's driver writes one assembler file itself, from the symbols in a link's real inputs. The job that
    /// asks for it has this set to the bundle which the file must include; see driver_script.h.
    std::string scriptBundle;

    /// The job whose tool runs this step. Such a step is shown, but Fatline does not start it.
    std::string parent;
    /// Found by a dry run on stand-ins for the inputs, so the real command may differ.
    bool predicted = false;

    /// A driver command that could not be split into jobs. It has no dependency file.
    bool runsWhole = false;
    /// Its tool only checks the inputs, so its output is an empty file that says that they passed.
    bool onlyChecks = false;
    /// If its one input is empty, so is its output, and no tool starts.
    bool skipsEmptyInput = false;
    /// OpenMP names kernels by their file's inode, which changes when an editor replaces the file. With this, the
    /// compiler is told a number that follows from the source's path.
    bool steadiesSource = false;
    /// Its result may name the folder that it ran in, which the command does not show.
    bool holdsItsFolder = false;

    std::shared_ptr<const PreludeUse> preludeUse; ///< null for a compile that has no prelude, and for a prelude itself
    std::string preludeLimit;                     ///< for people: why its prelude is not longer, or why it has none

    /// One for each argument of the command; null unless the plan was asked to trace them.
    std::shared_ptr<const std::vector<Origin>> origins;
    std::shared_ptr<const Influence> influence; ///< null likewise
};

/// The job's environment as a POSIX shell takes it before a command: empty, or with a blank at the end.
std::string shellAssignments(const Job& job);

} // namespace fatline
