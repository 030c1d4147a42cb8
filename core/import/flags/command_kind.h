#pragma once

// What a command compiles and what it makes, which its flags as a whole decide.

#include "core/options/invocation.h"
#include "core/project/target_settings.h"

namespace fatline::importing {

/// A step of another recorded command, or one that makes no code: -cc1, nvcc's temporary files, a precompiled header.
bool isInnerStep(const Invocation& invocation, const std::string& source);

bool offloadsOpenMp(const Invocation& invocation);

struct SourceKind {
    Model model = Model::Host;
    bool isC = false;
    bool changesLanguage = false; ///< between C and C++, which in Fatline the suffix decides
};

/// Fails for what Fatline cannot compile, with a message that does not name the file.
Result<SourceKind> sourceKindOf(const Invocation& invocation, const std::string& source);

TargetType productOf(const Invocation& invocation, const std::string& output);

/// By its name, which may end in a version.
bool isLinkable(llvm::StringRef path);

} // namespace fatline::importing
