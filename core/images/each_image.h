#pragma once

#include "core/images/device_image.h"

#include <functional>
#include <span>
#include <stop_token>

namespace fatline {

/// Loads the images that `isWanted` accepts and hands each, with its position, to `visit`, on several threads. A
/// compressed bundle is expanded once. Returns the failures of both steps, in the images' order.
Diagnostics visitImages(std::span<const DeviceImage> images, const std::function<bool(size_t)>& isWanted,
                        const std::function<Status(size_t, llvm::StringRef bytes)>& visit, std::stop_token stop);

} // namespace fatline
