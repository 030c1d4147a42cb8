#pragma once

#include "core/support/text.h"

namespace fatline {

/// The names that a linker tries in each folder for `-lNAME` or `-l:FILE`, in its order.
inline Strings libraryFileNames(const std::string& library) {
    return library.starts_with(':') ? Strings{library.substr(1)}
                                    : Strings{"lib" + library + ".so", "lib" + library + ".a"};
}

} // namespace fatline
