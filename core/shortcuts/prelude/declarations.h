#pragma once

// While it parses, clang lists the device variables that host code uses. It keeps and exports those, and may drop any
// other. A precompiled header does not hold that list, so a use inside a prelude is forgotten, and a kernel would read
// the variable's initial value whatever the host copies to it. A use in the source itself is listed as ever.

#include "core/shortcuts/prelude/preprocessed_text.h"

namespace fatline {

/// Reads the text to its end. Refuses each mention of a device variable that is not certainly in device-only code, and
/// each use of a file's name that a precompiled header changes for good. `ownName` is that of the prelude's header.
void checkDeclarations(PreprocessedText& text, llvm::StringRef ownName);

} // namespace fatline
