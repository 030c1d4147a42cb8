#pragma once

#include "core/images/device_image.h"

#include <stop_token>

namespace fatline {

/// The code of the kernel with that symbol, or of the whole image if it is empty: AMD assembly, SASS, PTX or LLVM IR,
/// by the image's kind. With debug information, comments give the source lines. SASS needs NVIDIA's nvdisasm.
Result<std::string> listCode(const DeviceImage& image, const std::string& symbol, std::stop_token stop = {});

} // namespace fatline
