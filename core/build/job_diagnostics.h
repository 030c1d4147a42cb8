#pragma once

#include "core/build/tool_run.h"
#include "core/graph/plan.h"

namespace fatline {

/// What a job's tool said or failed to do. Each is labelled with the job, or with the inner step that it came from.
Diagnostics diagnoseRun(const Job& job, const ToolRun& run, const JobGraph& graph);

/// checkOutput's findings if the job makes a target's output.
Diagnostics checkIfOutput(const Job& job, const Plan& plan, const std::vector<Facts>& discovered);

/// Gives a diagnostic of Fatline's own the job's id, target, stage and arch.
Diagnostic labelled(Diagnostic diagnostic, const Job& job);

} // namespace fatline
