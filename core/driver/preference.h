#pragma once

// Which of several compilers and SDKs the user most likely means.

#include "core/driver/toolchain.h"

namespace fatline {

/// Where a setting or the environment names an SDK, it is the only one of its kind that is left.
std::vector<Sdk> onlyNamed(std::vector<Sdk> sdks);

struct Candidate {
    const Compiler* compiler = nullptr;
    std::string reason; ///< why it is chosen, if all before it fail
};

/// The best first.
std::vector<Candidate> ranked(const std::vector<Compiler>& compilers, const ToolchainNeeds& needs,
                              const std::vector<Sdk>& sdks);

} // namespace fatline
