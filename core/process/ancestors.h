#pragma once

#include "core/support/text.h"

namespace fatline {

struct Ancestor {
    std::string identity; ///< its number and start time, which no other process since the boot has had
    std::string program;  ///< the name of its file
    Strings arguments;
    std::string workingFolder;
};

/// The processes that led to this one, parent first. Only Linux tells.
std::vector<Ancestor> ancestorProcesses();

} // namespace fatline
