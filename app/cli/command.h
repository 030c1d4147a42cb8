#pragma once

#include "core/project/resolve.h"

#include <variant>

namespace fatline::cli {

enum ExitStatus { Success = 0, Failure = 1, WrongUse = 2, Interrupted = 130 };

/// The options that every command takes, before or after its name.
struct CommonOptions {
    std::string folder = "."; ///< main makes it the current folder, so commands work in "."
    Selection selection;
    unsigned jobs = 0;
    bool json = false;
    bool installs = false;
    Strings programArguments; ///< what follows "--"
};

/// "--name" is an option, or a flag if it sets a bool; a name without dashes is positional.
struct Parameter {
    std::string name;
    std::variant<bool*, unsigned*, std::string*, Strings*> value;
    std::string help;
    bool required = false;
    Strings choices; ///< what a shell offers to complete it with

    bool isPositional() const { return !name.starts_with('-'); }
    bool isFlag() const { return std::holds_alternative<bool*>(value); }
    Strings spellings() const { return split(name, ','); }
};

/// Only main.cpp sees the parser, whose header takes longer to compile than any command.
class Subcommand {
public:
    virtual ~Subcommand() = default;

    virtual std::string name() const = 0;
    virtual std::string summary() const = 0;
    virtual std::vector<Parameter> parameters(CommonOptions&) { return {}; }
    virtual bool takesProgramArguments() const { return false; }
    /// All words after its name become programArguments, unread.
    virtual bool wrapsCommand() const { return false; }
    virtual int run(const CommonOptions& common) = 0;
};

inline constexpr const char* programSummary =
    "Previews, builds and inspects HIP, CUDA and OpenMP programs, with clang, hipcc or nvcc.";

std::vector<Parameter> commonParameters(CommonOptions& common);

std::vector<std::unique_ptr<Subcommand>>& allCommands();

/// Null for an unknown name.
Subcommand* findCommand(std::string_view name);

/// Where the command's name stands among the words, after any common options; their count if it is missing.
size_t commandPosition(const Strings& words);

/// The option that is spelt so, or null.
const Parameter* findOption(const std::vector<Parameter>& parameters, std::string_view word);

/// Each command's file ends with `const Registered<ItsClass> registered;`.
template <typename T>
struct Registered {
    Registered() { allCommands().push_back(std::make_unique<T>()); }
};

} // namespace fatline::cli
