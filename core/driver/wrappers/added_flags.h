#pragma once

// Flags that other programs supply. They join the target's own, with the origin of the setting that asked for them.

#include "core/driver/compiler.h"
#include "core/driver/sdk.h"
#include "core/driver/wrappers/wrapper.h"
#include "core/project/target_settings.h"

namespace fatline {

/// The one that the target's `toolchain` names.
Result<std::string> findHipcc(const TargetSettings& target, const std::string& folder);

/// For a target whose `toolchain` is hipcc: names the clang and the HIP behind it, and adds what it would add.
Status takeFromHipcc(TargetSettings& target, const std::string& folder, const Asker& ask);

/// For a target that uses OpenMP on the host only: the headers and the runtime that fit the compiler, if they are
/// apart.
void addHostOpenMp(TargetSettings& target, const Compiler& compiler, const std::vector<Sdk>& sdks);

/// Adds what pkg-config, or MPI's compiler, says is needed.
Status addPackage(TargetSettings& target, const SourcedText& package, const Asker& ask);

} // namespace fatline
