#pragma once

#include "core/support/text.h"

namespace fatline {

/// The files that make up a tool: its executable and, since LLVM's are stubs, libLLVM and libclang-cpp beside it.
Strings programFiles(const std::string& program);

/// Changes when any of them is replaced.
std::string programFingerprint(const std::string& program);

/// Changes with whatever else can change the driver's answer: its configuration files, the installed GCC, the
/// environment and this computer's processor.
std::string driverFingerprint(const std::string& compiler);

} // namespace fatline
