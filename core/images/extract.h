#pragma once

#include "core/images/device_image.h"

#include <span>
#include <stop_token>

namespace fatline {

/// "libm.so.12.sm_90.cubin": different for each image of a file, and safe whatever the file says of the image.
std::string extractedName(const DeviceImage& image);

struct Extraction {
    Strings paths; ///< one for each image; empty for one that was not written
    Diagnostics diagnostics;
};

/// Makes the folder if it is missing.
Extraction extractImages(std::span<const DeviceImage> images, const std::string& folder, std::stop_token stop = {});

} // namespace fatline
