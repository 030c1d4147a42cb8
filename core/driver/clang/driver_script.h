#pragma once

#include "core/graph/job.h"
#include "core/support/result.h"

namespace fatline {

/// The content of the one output of a job with a `scriptBundle`, from what its command printed.
Result<std::string> driverScript(const Job& job, std::string_view printed);

} // namespace fatline
