#pragma once

#include "core/graph/job.h"
#include "core/process/process.h"

namespace fatline {

/// The diagnostics in what a job's tool printed, labelled with the job's id, target, stage and arch. A job that failed
/// always yields an error. One that exits with 0 yields an error only if its output is known to be wrong.
Diagnostics diagnoseJob(const Job& job, const ProcessResult& result);

std::string withoutColours(std::string_view text);

/// The header that a compiler says it did not find, or nothing.
std::string missingHeaderIn(std::string_view message);

} // namespace fatline
