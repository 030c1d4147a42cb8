#pragma once

#include "app/cli/command.h"

namespace fatline::cli {

/// Has the far end that `-C` names run the command, and gives its exit status. `words` are the whole command line.
int runAtFarEnd(const Subcommand& command, const CommonOptions& common, Strings words);

} // namespace fatline::cli
