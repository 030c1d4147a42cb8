#pragma once

// Which arguments cannot make a tool load or run anything. The dangerous ones are too many to list, and each clang adds
// more, so this lists the harmless ones.

#include "core/support/text.h"

namespace fatline {

enum class FlagUse {
    Compile, ///< given to clang when it compiles
    Link,    ///< given to clang when it links
    Linker,  ///< given to a linker
};

struct UnknownFlag {
    size_t position = 0;
    Strings words; ///< the flag and its operands
};

std::vector<UnknownFlag> unknownFlags(const Strings& arguments, FlagUse use);

/// Only ASCII letters, digits and _ + - . so neither a path nor several words.
bool isPlainWord(std::string_view text);

} // namespace fatline
