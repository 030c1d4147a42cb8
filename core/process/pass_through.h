#pragma once

#include "core/process/process.h"

namespace fatline {

/// Puts the program in this one's place, with the same streams, descriptors, signals and exit status. POSIX systems
/// replace the process, so the call returns only if the program cannot be started, and no destructor runs. Windows
/// waits, and gives the status to exit with.
Result<int> passThrough(const Command& command);

} // namespace fatline
