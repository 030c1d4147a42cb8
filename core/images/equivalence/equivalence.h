#pragma once

#include "core/support/result.h"

namespace fatline {

/// Compares two builds of one object, program or container: the device images, what the host registers, and in host and
/// device code each symbol, its instructions and its data. The order of definitions, and the addresses that follow from
/// it, may differ. Gives the first difference for people, or nothing. Fails for files that differ and cannot be read.
Result<std::string> firstDifference(const std::string& ourPath, const std::string& plainPath, bool isInParts = false);

} // namespace fatline
