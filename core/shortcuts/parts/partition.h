#pragma once

// Each part is a whole program for some of the kernels: it has its own copy of every function, constant and piece of
// shared memory that they use. Only variables cross between parts, and the first part defines them all. A kernel's part
// follows from its name, and nothing in a part is numbered by what is outside it, so an edit changes only the parts
// that it reaches.

#include "core/support/text.h"

#include <llvm/ADT/StringRef.h>

namespace fatline {

struct Partition {
    Strings parts;        ///< as many as were asked for; some may be empty
    std::string whyWhole; ///< for people; set if the code must stay in one part, not if that merely costs less
};

/// `text` is an AMD module that holds all of a code object. `count` is 2 or more.
Partition partition(llvm::StringRef text, size_t count);

} // namespace fatline
