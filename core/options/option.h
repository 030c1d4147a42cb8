#pragma once

// The one reader of command lines. Which options take a value, and what that value is, stands in one table for each
// dialect.

#include "core/support/text.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

namespace fatline {

enum class Dialect {
    Driver,   ///< clang and GCC
    FrontEnd, ///< clang -cc1
    Linker,
};

enum class OptionKind {
    Other,
    File, ///< no option at all
    Macro,
    IncludeFolder,
    SystemFolder,   ///< for headers, and searched before the compiler's own
    FallbackFolder, ///< one of the compiler's own, or behind them
    ForcedInclude,
    LibraryFolder,
    Library,
    Arch,
    ForLinker,
};

/// It points into the words that it was read from.
struct ParsedOption {
    llvm::StringRef name;  ///< "-I", "--offload-arch"; empty for a file
    llvm::StringRef value; ///< whether it was joined on, behind a '=', or the next word
    OptionKind kind = OptionKind::Other;
    size_t position = 0;
    size_t length = 1; ///< in words

    bool isIncludeFolder() const { return kind >= OptionKind::IncludeFolder && kind <= OptionKind::FallbackFolder; }
};

ParsedOption readOption(llvm::ArrayRef<std::string> words, size_t position, Dialect dialect);
std::vector<ParsedOption> readOptions(llvm::ArrayRef<std::string> words, Dialect dialect);

/// What `-Wl,` or `-Xlinker` hands to the linker; nothing for any other option.
Strings wordsForLinker(const ParsedOption& option);

/// `spellings` are separated by spaces, and one that ends in '*' is the start of a name.
bool isAmong(llvm::StringRef name, llvm::StringRef spellings);
/// Null if none of the words is.
const std::string* firstAmong(llvm::ArrayRef<std::string> words, llvm::StringRef spellings);

/// The word after `option`, or nothing.
std::string valueAfter(const Strings& command, std::string_view option);

} // namespace fatline
