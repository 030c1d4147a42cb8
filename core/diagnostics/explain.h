#pragma once

#include "core/graph/plan.h"
#include "core/project/project.h"

namespace fatline {

/// Gives the tools' errors their true cause and a fix in terms of the project file, where a rule knows them. Call it
/// after merging, while the failed jobs' inputs are still on disk. Edits are to `project`, or else to the file on disk.
void explainDiagnostics(Diagnostics& diagnostics, const Plan& plan, const Project* project = nullptr);

} // namespace fatline
