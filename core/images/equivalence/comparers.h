#pragma once

// Each gives the first difference for people, or nothing.

#include "core/images/bytes.h"
#include "core/images/device_image.h"

namespace fatline {

/// Leaves out the sections that hold device images.
Result<std::string> elfDifference(llvm::StringRef ours, llvm::StringRef plain);
/// Of an AMD image that was made in parts, and so has other local symbols: its kernels, and the names of its variables.
Result<std::string> partsDifference(const DeviceImage& ours, const DeviceImage& plain);
Result<std::string> bitcodeDifference(llvm::StringRef ours, llvm::StringRef plain);
std::string ptxDifference(llvm::StringRef ours, llvm::StringRef plain);

/// These register the kernels in the order of their definitions. What they register is compared by itself.
bool onlyRegisters(llvm::StringRef function);

std::string onlyInOne(llvm::StringRef symbol, bool isInOurs);
std::string contentDiffers(llvm::StringRef symbol, bool isFunction);

} // namespace fatline
