#pragma once

#include "core/support/result.h"

namespace fatline {

/// Removes what builds of the project made, and counts the files. An output that someone has replaced stays.
Result<size_t> removeBuildFiles(const std::string& projectFolder);

} // namespace fatline
