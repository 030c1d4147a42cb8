#pragma once

#include "core/images/device_image.h"

#include <span>

namespace fatline {

/// All the images of a file that have one variantName.
struct Variant {
    std::string name;
    std::string arch;
    Vendor vendor = Vendor::Cpu;
    ImageKind kind = ImageKind::Unknown;
    bool linkInput = false;
    size_t images = 0;
    uint64_t size = 0;
    uint64_t storedSize = 0;
};

struct Variants {
    std::vector<Variant> all;      ///< loadable ones first, then by kind and arch
    std::vector<uint32_t> ofImage; ///< for each image, its index in `all`
};

Variants variantsOf(std::span<const DeviceImage> images);

/// "gfx90a" takes in gfx90a:xnack+, and "sm_90" sm_90a.
bool isForAny(const DeviceImage& image, std::span<const TargetId> archs);

} // namespace fatline
