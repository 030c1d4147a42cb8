#pragma once

// Before version 20, clang lists the kernels that host code uses in the order of their addresses in its own memory. So
// the same rdc source gives other bitcode at random, and the device link would repeat after an edit to host code.

#include "core/graph/job.h"

namespace fatline {

/// A digest of the job's output that is the same whatever the order of that list. None if it has no such list.
std::optional<std::string> digestWithoutOrder(const Job& job, const std::string& outputPath);

} // namespace fatline
