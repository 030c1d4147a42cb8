#pragma once

#include "core/cmake/preview.h"

namespace fatline::cmake {

/// CMake code that gives the commands what the settings give them. Empty if they give nothing.
std::string permanentLines(const Setup& setup, const Definitions& definitions,
                           const std::vector<ForeseenTarget>& targets);

} // namespace fatline::cmake
