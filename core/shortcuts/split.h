#pragma once

// An edit to host code leaves the device's unoptimised bitcode as it was. With the device compile split there, the
// build sees that, and runs neither code generation nor the device link.

#include "core/graph/job_graph.h"

namespace fatline {

/// Replaces each HIP or CUDA job that goes from source to machine code, or without rdc to optimised bitcode, by a front
/// end and a back end.
std::vector<Job> withSplitCompiles(std::vector<Job> jobs);

/// The one job that a back end and its front end were made from, without a prelude. None for any other job.
std::optional<Job> unsplit(const Job& backEnd, const JobGraph& graph);

} // namespace fatline
