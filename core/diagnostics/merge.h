#pragma once

#include "core/graph/plan.h"

#include <set>

namespace fatline {

/// Makes one diagnostic of those that differ only in their job, fills in `seenOn`, and puts errors first.
/// `finishedJobs` are those that ran to their end or were up to date: "gfx1030 only" is claimed only when the other
/// archs had their say.
Diagnostics mergeDiagnostics(Diagnostics diagnostics, const Plan& plan, const std::set<std::string>& finishedJobs);

/// Adds where else a problem was seen: the other's jobs and archs.
void absorb(Diagnostic& diagnostic, const Diagnostic& repeat);

} // namespace fatline
