#pragma once

#include "core/support/embedded_file.h"

namespace fatline {

/// The files of resources/examples, with paths such as "hip-heat/fatline.toml".
std::span<const EmbeddedFile> bundledExamples();

} // namespace fatline
