#pragma once

// A driver wants its inputs to exist even when it only says what it would run, so files in the cache stand in for them.

#include "core/support/text.h"

#include <map>

namespace fatline {

/// Its path. A cache that cannot be written is reported when the driver is asked.
std::string standIn(const std::string& name, std::string_view content = {});

/// The drivers' TMPDIR, so every temporary file in an answer lies below it.
std::string standInTemporaries();

/// As the packager's `--image=` has them: "triple", "arch", "kind" and "feature".
using ImageLabels = std::map<std::string, std::string>;

/// The bytes of a package of images that hold no code.
std::string emptyPackage(const std::vector<ImageLabels>& images, uint16_t hipKind);

} // namespace fatline
