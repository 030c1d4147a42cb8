#pragma once

#include "core/graph/job.h"
#include "core/project/target_settings.h"

#include <stop_token>

namespace fatline {

/// The one of that compiler's version if it is a clang, and otherwise the newest.
Result<std::string> findClangd(const std::string& compiler, const std::stop_token& stop);

Strings clangdCommand(const std::string& clangd, const std::string& commandsFolder);

/// Whether the job is one that reads its source's text.
bool readsSource(const Job& job);

/// The arguments with which a clang of any version reads a source as such a job does, whichever compiler the job is of.
/// `someArch` is one of the source's, which the host's side needs too.
Strings argumentsForClangd(const Job& job, const SourceSettings& source, const std::string& someArch);

/// The macros that the job's clang defines, that HIP's older headers need, and that a newer clangd lacks.
Strings macrosThatClangDropped(const Job& job, Model model);

} // namespace fatline
