#pragma once

#include "core/driver/clang/capability.h"

namespace fatline {

/// The CPU plugin runs code for the host's triple.
std::string offloadTriple(Vendor vendor, const std::string& hostTriple);

/// The driver's arguments that choose these archs in this model. Standalone code is compiled for one arch at a time.
Arguments archArguments(Model model, const std::vector<Sourced<TargetId>>& archs, const std::string& hostTriple);

} // namespace fatline
