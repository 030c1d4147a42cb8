#pragma once

// Changes to a device job that is run beside the build, to look at its code.

#include "core/graph/job.h"
#include "core/support/diagnostic.h"

namespace fatline {

/// Also has the compiler say what its optimisations did. False for a job that has no part in this, or has them already.
bool addLineTables(Job& job, bool usesNvcc);

/// What a job with line tables printed about its optimisations, as notes whose code is the pass.
Diagnostics remarksIn(llvm::StringRef output);

/// A copy of a device compile that stops at optimised bitcode. None for any other job, and for nvcc's.
std::optional<Job> stoppingAtBitcode(const Job& job);

/// A job that writes a compile's source with its headers in place, but with macros and pragmas unread. None for a job
/// that is no compile of a source by clang.
std::optional<Job> withIncludesWrittenOut(const Job& job, const std::string& path);
/// The compile of that file.
Job withoutIncludes(Job job, const std::string& path);

void setUnitId(Job& job, const std::string& id);

/// The values of `device_flags` that do these. Empty where the compiler has no such option.
struct TuningFlags {
    static Strings launchBound(unsigned threads);
    static Strings registerLimit(unsigned registers, bool usesNvcc);
    static Strings noUnrolling(bool usesNvcc);
};

} // namespace fatline
