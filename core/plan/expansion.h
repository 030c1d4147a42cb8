#pragma once

#include "core/toolchain/argument.h"
#include "core/toolchain/compiler.h"
#include "core/toolchain/remembered.h"

#include <mutex>

namespace fatline {

/// What a tool says that it would run.
struct Expansion {
    std::vector<Strings> commands;
    Diagnostics diagnostics;
};

/// Reads the output of `clang -###`, or of a wrapper's `--dry-run`.
Expansion parseExpansion(std::string_view printed);

/// The answers that one plan is made from. Many targets and sources ask the same. Thread-safe.
class DriverAnswers {
public:
    Result<std::shared_ptr<const Answer>> to(const Command& command, const Compiler& compiler, std::stop_token stop);
    std::vector<std::shared_ptr<const Basis>> bases() const;

private:
    mutable std::mutex m_mutex;
    std::map<Strings, std::shared_ptr<const Answer>> m_answers;
};

/// Asks clang and its wrappers what they would run. Each answer is kept until the compiler, or a file that it looked
/// at, changes.
class Expander {
public:
    Expander(const Compiler& compiler, DriverAnswers& answers, std::string projectFolder, std::stop_token stop);

    /// An error of the driver's is placed at the setting that it quotes.
    Result<Expansion> expand(const Arguments& arguments) const;

    /// `command` must hold the option that makes it print instead of run.
    Result<Expansion> ask(const Strings& command) const;

    /// The driver's whole command line.
    Strings commandFor(const Arguments& arguments) const;

    /// The driver wants its inputs to exist, so files in the cache stand in for them.
    std::string standIn(const std::string& name, std::string_view content = {}) const;

    /// Every temporary file in an expansion lies below it.
    const std::string& temporaryFolder() const { return m_temporaryFolder; }
    const std::string& projectFolder() const { return m_projectFolder; }

private:
    const Compiler& m_compiler;
    DriverAnswers& m_answers;
    std::string m_projectFolder;
    std::string m_temporaryFolder;
    std::stop_token m_stop;
};

} // namespace fatline
