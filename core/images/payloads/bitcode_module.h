#pragma once

#include "core/images/image_contents.h"

namespace fatline {

/// What Fatline needs of a bitcode file, read from its records. LLVM's own reader is not used for this: it builds the
/// whole module, refuses what a newer LLVM wrote, and can crash on damaged input.
struct BitcodeModule {
    std::string triple;
    std::string arch;
    ImageContents contents;
    std::vector<std::pair<std::string, std::string>> embedded; ///< the section and bytes of a variable
};

/// Keeps the variables of the sections that `isWanted` accepts.
Result<BitcodeModule> readBitcodeModule(llvm::StringRef bytes, bool (*isWanted)(llvm::StringRef section) = nullptr);

} // namespace fatline
