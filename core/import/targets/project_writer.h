#pragma once

#include "core/import/targets/imported_target.h"

namespace fatline::importing {

std::string projectFileText(const ImportedTargets& targets, const BuildPaths& paths);

/// Empty if nothing is particular to this computer.
std::string localFileText(const ImportedTargets& targets, const BuildPaths& paths);

} // namespace fatline::importing
