#pragma once

// Most of a device job is parsing the same headers as its neighbours. A prelude parses them once, in layers: the
// runtime's wrapper, which clang puts before every source, and on it the #include lines that sources begin with. A job
// then starts reading its source behind those lines, so a header needs no guard. A prelude ends before the first header
// that is not known to come through precompiling unchanged.

#include "core/graph/plan.h"
#include "core/shortcuts/prelude/examination.h"

namespace fatline {

/// What the plan took for granted when it gave a job its prelude.
struct PreludeUse {
    PreludeLines lines;                             ///< all that it takes, with their places in the job's source
    std::shared_ptr<const Examination> examination; ///< null if there has been none, and then it must not be used
};

struct PreludeOptions {
    std::string headerFolder; ///< for the short headers that are written
    Examine examine = Examine::IfNeeded;
    std::stop_token stop;
};

/// Gives a prelude to the jobs that can share one. A job without outputs only counts as a user.
std::vector<Job> withPreludes(std::vector<Job> jobs, const Plan& plan, const PreludeOptions& options);

/// The precompiled header among a job's inputs; empty if it has none.
std::string preludeOf(const Job& job);

/// The header that a prelude job compiles.
const std::string& preludeHeader(const Job& prelude);

/// How many arguments, from this one on, a job has only for its prelude.
size_t preludeArgumentsAt(const Strings& command, size_t position);

/// The job as the driver gave it.
Job withoutPrelude(Job job);

} // namespace fatline
