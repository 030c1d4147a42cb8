#pragma once

// nvcc sets some variables and hands its steps to a shell. With --dryrun it prints both instead.

#include "core/driver/clang/expansion.h"

namespace fatline {

/// `asked` is the command that gave the answer.
Expansion parseDryRun(const Answer& answer, const Command& asked);

/// nvcc ends an empty LD_LIBRARY_PATH with a colon, and its tools would then load libraries from the current folder.
void keepLoaderOutOfFolder(Command& command);
/// The same, for Job::searchedFirst.
Strings loaderPathForWholeRun();

/// The error for an argument or a file name in which that shell would find more than text.
std::optional<Diagnostic> refuseForShell(llvm::StringRef word, const SourceLocation& location);

/// For what nvcc has no means to do.
Diagnostic nvccCannot(std::string message, std::string fix, const SourceLocation& location);

} // namespace fatline
