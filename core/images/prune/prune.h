#pragma once

#include "core/images/image_file.h"

#include <span>

namespace fatline {

/// For each image, whether one of the GPUs would load it. Of link inputs, all stay that a link for such a GPU could
/// use. So do images for the host, and those that cannot be judged.
std::vector<bool> neededImages(std::span<const DeviceImage> images, std::span<const TargetId> gpus);

/// An ELF object, an archive of them or a container, with only the needed images.
Result<std::string> pruneFile(llvm::StringRef bytes, std::span<const TargetId> gpus);

} // namespace fatline
