#pragma once

// What the three build files share: each job as one line for a POSIX shell that is in the project's folder.

#include "core/graph/plan.h"

namespace fatline {

/// Spells a word of a job for the shell.
using WordWriter = std::function<std::string(std::string_view)>;

/// Makes the folders, removes the old outputs and runs the tool. Its exit status is the job's.
std::string recipe(const Job& job, const WordWriter& write = shellQuoted);

/// "compile src/a.hip gfx90a", on one line.
std::string caption(const Job& job);

/// Comment lines that say where the file came from.
std::string heading(const Plan& plan);

/// A file that shows a folder to be the project's, or a copy of it; relative. Empty if there is none.
std::string landmark(const Plan& plan);

} // namespace fatline
