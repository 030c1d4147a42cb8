#pragma once

#include "core/options/option.h"
#include "core/project/target_settings.h"
#include "core/support/result.h"
#include <stop_token>

namespace fatline {

/// A compiler's command line, as make or Ninja gave it.
struct UserCommand {
    enum class Kind { Clang, Nvcc, Gcc, Wrapper };

    Kind compiler = Kind::Clang;
    Strings given;               ///< unchanged, the compiler first
    Strings words;               ///< the same, or what the wrapper that it names would run
    Strings arguments;           ///< without the compiler, and with response files expanded
    std::string reportingOption; ///< one like -v, for which the driver itself must run
    std::string driverAnswer;    ///< see Unwrapped
    std::string folder;          ///< where it runs; empty for the current folder
    /// For a link that is only foreseen: the device code that its inputs will hold.
    std::vector<std::pair<Model, TargetId>> foreseenImages;

    bool has(std::string_view argument) const;
    std::vector<ParsedOption> options() const { return readOptions(arguments, Dialect::Driver); }

    /// The GPUs that it names.
    Strings archs() const;
    /// Its arguments without those that name GPUs.
    Strings withoutArchs() const;
};

/// Fails, without starting a program, for a command that is plainly not Fatline's to run.
Result<UserCommand> readUserCommand(const Strings& words, bool checksEveryLink = false, const std::string& folder = {});

/// One that can only run as it is.
UserCommand opaqueCommand(const Strings& words);

/// Asks wrappers what they would run, until a compiler is reached.
Result<UserCommand> seenThroughWrappers(UserCommand command, const std::string& temporaryFolder, bool checksEveryLink,
                                        std::stop_token stop);

// By its words alone, for a command that is passed through.

/// What it would make; empty for a question, and for a configure step's test.
std::string productOfCommand(const Strings& words);
bool mayMakeDeviceCode(const Strings& words);

/// Says why a command goes to the compiler untouched.
Diagnostic passedThrough(std::string reason);
Diagnostic passedThroughFor(const std::string& option);
Diagnostic passedThroughForStream();

} // namespace fatline
