#pragma once

#include "core/driver/toolchain.h"

namespace fatline {

/// By its name.
bool isNvccProgram(std::string_view path);

/// Those of the toolkits, in their order, and then one that PATH leads to.
std::vector<Compiler> findNvccs(const std::vector<Sdk>& sdks, std::stop_token stop);

/// "sm_80", without the forms that have a suffix.
Strings processorsOfNvcc(const Compiler& nvcc, std::stop_token stop);

/// Why it cannot compile with its default host compiler.
std::optional<Obstacle> probeNvcc(const Compiler& nvcc, std::stop_token stop);

/// The nvcc that the target names, or else the first of these toolkits' that can meet the needs.
Result<Toolchain> chooseNvcc(const std::vector<Sdk>& sdks, const TargetSettings& target, const ToolchainNeeds& needs,
                             const std::string& folder, std::stop_token stop);

} // namespace fatline
