#pragma once

// The command of any compiler, with its options brought to clang's spelling.

#include "core/options/option.h"

namespace fatline {

/// Gcc also stands for every compiler that takes its flags and is not known to be a clang.
enum class Family { Clang, Hipcc, Gcc, Nvcc, Msvc };

enum class Side { Both, Host, Device };

struct Option {
    std::string name; ///< "-I", "--offload-arch"; "-Wl" for any linker argument; empty for a file
    Strings values;
    Strings words;     ///< for clang, if it is kept
    std::string shown; ///< for the report: as it was written
    Family family = Family::Clang;
    Side side = Side::Both;

    llvm::StringRef value() const { return values.empty() ? llvm::StringRef() : values.front(); }

    bool is(llvm::StringRef spellings) const;
};

using Options = std::vector<Option>;

bool isArchiver(const std::string& program);

struct Invocation {
    std::string compiler; ///< as written, without launchers such as ccache
    Family family = Family::Gcc;
    Options options;

    /// The last of these options, or null.
    const Option* find(llvm::StringRef spellings) const;
};

Invocation parseInvocation(const Strings& arguments, bool isFromWindows);

/// For the dialects' parsers. Each takes one option from the front of `words`.
void takeGccOption(llvm::ArrayRef<std::string>& words, Family family, Options& options);
void takeMsvcOption(llvm::ArrayRef<std::string>& words, Options& options);
void takeNvccOption(llvm::ArrayRef<std::string>& words, bool hostIsMsvc, Options& options);
void addLinkerArgument(const std::string& argument, Options& options);

} // namespace fatline
