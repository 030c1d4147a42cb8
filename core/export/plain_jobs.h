#pragma once

#include "core/graph/plan.h"

namespace fatline {

/// The jobs that another tool has to start, in order, and as clang's driver gave them: preludes and split compiles
/// are safe only under Fatline's own checks.
std::vector<Job> plainJobs(const Plan& plan);

/// A link has no dependency file, so here the libraries and scripts that its command names today are among its inputs.
std::vector<Job> jobsWithLinkedFiles(const Plan& plan);

} // namespace fatline
