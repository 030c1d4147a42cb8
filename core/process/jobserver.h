#pragma once

namespace fatline {

/// Whether the job slots that MAKEFLAGS offers can be had. make closes its descriptors for an ordinary recipe but still
/// names them, so the first call, whose answer is kept, must come before this process opens a pipe.
bool jobserverIsReachable();

} // namespace fatline
