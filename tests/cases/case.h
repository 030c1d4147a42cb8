#pragma once

#include "core/support/text.h"

#include <map>

namespace fatline::test {

/// A project that goes wrong with plain clang, and what Fatline must make of it.
struct Case {
    std::string name;
    /// Follows `[targets.app]`.
    std::string project;
    /// Commands that make prebuilt inputs. HIP19, HIP22 and CUDA22 stand for a compiler with its flags.
    Strings prepare;
    /// The sources include the SDK's headers, which takes a second a job, and not a few lines that stand in for them.
    bool usesRealHeaders = false;

    /// The error that the first build must give; empty if Fatline prevents the fault.
    std::string code;
    /// Found in that error's place, message, explanation or fix.
    Strings words;
    /// The error's edits must mend the project.
    bool hasEdits = false;
    /// Otherwise, replacing the first text with the second in the project file must, if they are given.
    std::pair<std::string, std::string> mending;

    /// In the end, outside tools find the kernel `fill` for just these archs. "ptx" stands for any PTX.
    Strings images;
    /// In the end, `fatline run` succeeds or fails with this code; "offloaded" also needs a launch on the CPU plugin.
    std::string run;
};

/// Failures that users of clang reported in public.
std::vector<Case> reportedCases();

/// The same kinds of fault on the other vendor, with another driver or in another spelling.
std::vector<Case> relatedCases();

/// The files that the cases choose from.
const std::map<std::string, std::string>& caseSources();

} // namespace fatline::test
