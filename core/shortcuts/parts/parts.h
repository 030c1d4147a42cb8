#pragma once

// With `incremental`, AMD device code is cut into parts before it is optimised, and each is a job of its own. How many
// parts the code is worth is known only when it exists, so the plan has a fixed number, and an empty one starts no
// tool.

#include "core/graph/job.h"
#include "core/support/result.h"

namespace fatline {

inline constexpr std::string_view partsTool = "fatline parts";

/// Takes jobs whose compiles are split. Each kind of job that has to stay whole adds a note to `notes`.
std::vector<Job> withParts(std::vector<Job> jobs, const std::function<bool(const Job&)>& isIncremental,
                           Diagnostics& notes);

/// What the job with partsTool does. It prints the result: nothing, or why the code stays whole.
Result<std::string> writeParts(const std::string& module, const Strings& parts);

Diagnostic staysWhole(const std::string& reason);

} // namespace fatline
