#pragma once

#include "core/driver/clang/stand_ins.h"
#include "core/driver/remembered.h"
#include "core/driver/toolchain.h"
#include "core/options/arguments.h"

#include "core/driver/wrappers/wrapper.h"
#include <mutex>

namespace fatline {

/// What a tool says that it would run.
struct Expansion {
    std::vector<Strings> commands;
    Diagnostics diagnostics;
    // The rest is nvcc's.
    Strings variables; ///< as in a Job
    Strings searchedFirst;
    std::string dependencyFile; ///< one that it would write itself
    std::string unreadLine;     ///< the first that is no plain command
};

/// Reads the output of `clang -###`, or of a wrapper's `--dry-run`.
Expansion parseExpansion(std::string_view printed);

/// The answers that one plan is made from. Many targets and sources ask the same. Thread-safe.
class DriverAnswers {
public:
    Result<std::shared_ptr<const Answer>> to(const Command& command, const Compiler& compiler, std::stop_token stop);
    /// For any other program. A script reads variables unseen, so it is asked again for each plan.
    Asker asker(const std::string& folder, std::stop_token stop);
    std::vector<std::shared_ptr<const Basis>> bases() const;

private:
    mutable std::mutex m_mutex;
    std::map<Strings, std::shared_ptr<const Answer>> m_answers;
};

/// Asks clang and its wrappers what they would run. Each answer is kept until the compiler, or a file that it looked
/// at, changes.
class Expander {
public:
    Expander(const Toolchain& toolchain, std::string hostTriple, DriverAnswers& answers, std::string projectFolder,
             std::stop_token stop);

    const Toolchain& toolchain;
    const std::string hostTriple;
    const std::string projectFolder;
    const std::string temporaryFolder = standInTemporaries();

    /// An error of the driver's is placed at the setting that it quotes.
    Result<Expansion> expand(const Arguments& arguments) const;

    /// `command` must hold the option that makes it print instead of run.
    Result<Expansion> ask(const Strings& command) const;

    Asker asker() const { return m_answers.asker(projectFolder, m_stop); }

    /// The driver's whole command line.
    Strings commandFor(const Arguments& arguments) const;

private:
    DriverAnswers& m_answers;
    std::stop_token m_stop;
};

} // namespace fatline
