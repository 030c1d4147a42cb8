#pragma once

// Most of a device job is parsing the same headers as its neighbours. A prelude parses them once, in layers: the
// runtime's wrapper, which clang puts before every source, and on it the #include lines that sources begin with. A job
// then starts reading its source behind those lines, so a header needs no guard.

#include "core/plan/plan.h"

namespace fatline {

/// Whether the job's target leaves `prelude` or `cache` on.
bool settingIsOn(const Plan& plan, const Job& job, Sourced<bool> TargetSettings::* setting);

/// Gives a prelude to the jobs that can share one. The short headers that it writes go to `headerFolder`.
std::vector<Job> withPreludes(std::vector<Job> jobs, const Plan& plan, const std::string& headerFolder);

/// The precompiled header among a job's inputs; empty if it has none.
std::string preludeOf(const Job& job);

/// The header that a prelude job compiles.
const std::string& preludeHeader(const Job& prelude);

/// How many bytes of its source a job leaves to its prelude.
size_t bytesLeftToPrelude(const Job& job);

/// How many arguments, from this one on, a job has only for its prelude.
size_t preludeArgumentsAt(std::string_view argument);

/// The job as the driver gave it.
Job withoutPrelude(Job job);

} // namespace fatline
