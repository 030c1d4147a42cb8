#pragma once

#include "core/gpu/target_id.h"

namespace fatline {

/// Machine code is loaded as it is; the driver compiles PTX when the program starts. AMD's SPIR-V is known by its arch.
enum class LoadForm { Machine, Virtual };

struct LoadVerdict {
    bool loads = false;
    int preference = 0; ///< among the images of one container that load, a runtime takes the highest
    std::string reason; ///< why it does not load
};

/// Whether a runtime loads an image built for `image` on `gpu`. A feature that `gpu` leaves open counts as having its
/// usual value.
LoadVerdict judgeLoad(const TargetId& image, LoadForm form, const TargetId& gpu);

/// With the open features set as they are unless someone changes them: sramecc on and xnack off.
TargetId withUsualModes(TargetId gpu);

} // namespace fatline
