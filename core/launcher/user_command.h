#pragma once

#include "core/options/option.h"
#include "core/support/result.h"

namespace fatline {

/// A compiler's command line, as make or Ninja gave it.
struct UserCommand {
    Strings words;               ///< unchanged, the compiler first
    Strings arguments;           ///< without the compiler, and with response files expanded
    std::string reportingOption; ///< one like -v, for which the driver itself must run

    bool has(std::string_view argument) const;
    std::vector<ParsedOption> options() const { return readOptions(arguments, Dialect::Driver); }

    /// The GPUs that it names.
    Strings archs() const;
    /// Its arguments without those that name GPUs.
    Strings withoutArchs() const;
};

/// Fails, without starting a program, for a command that is plainly not Fatline's to run.
Result<UserCommand> readUserCommand(const Strings& words, bool checksEveryLink = false);

/// By its words alone, for a command that is passed through.
bool mayMakeDeviceCode(const Strings& words);

/// Says why a command goes to the compiler untouched.
Diagnostic passedThrough(std::string reason);
Diagnostic passedThroughFor(const std::string& option);
Diagnostic passedThroughForStream();

} // namespace fatline
