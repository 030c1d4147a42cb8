#pragma once

#include "core/project/target_settings.h"

namespace fatline {

/// The ID that makes some symbols of a HIP or CUDA source unique. Objects with one ID cannot be linked together, so it
/// must tell apart the sources of two projects. It must also survive edits and be the same in every checkout, or device
/// code could not be reused; so neither the source's whole text nor its folder will do.
std::string unitIdOf(const std::string& target, const SourceSettings& source, const std::string& projectFolder);

} // namespace fatline
