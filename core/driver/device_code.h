#pragma once

#include "core/driver/link_input.h"

namespace fatline {

LinkInput readLinkInput(const SourcedText& path, const std::string& projectFolder, Diagnostics& diagnostics);

/// Whether it is OpenMP's or CUDA's own library for GPUs, by what it defines. Those are the driver's business.
bool isDeviceRuntime(const LinkInput& input);

/// Whether that code can go into, or be loaded as, an image for `arch`.
bool serves(const DeviceCode& code, const TargetId& arch);

} // namespace fatline
