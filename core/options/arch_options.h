#pragma once

// The options by which a compiler's command chooses its GPUs.

#include "core/support/text.h"

namespace fatline {

struct ArchOptions {
    Strings archs;           ///< each once: "gfx90a:xnack+"; "sm_80" also for compute_80; "native"
    Strings rest;            ///< the command without those options
    bool asksForLto = false; ///< by nvcc's code=lto_80
};

/// `words` begins with the compiler.
ArchOptions archOptionsOf(const Strings& words, bool isNvcc);

} // namespace fatline
