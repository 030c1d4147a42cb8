#pragma once

#include "core/plan/target_context.h"

namespace fatline {

/// Replaced for each source, so that sources with the same settings share one expansion.
inline constexpr std::string_view unitPlaceholder = "FATLINE_UNIT";

/// The driver's arguments for compiling a source as its settings say for one side: the arch with that index, or the
/// host. They name every arch, so each side's expansion has the same shape. The files are not among them.
Arguments compileArguments(TargetContext& context, const SourceSettings& source, std::optional<size_t> arch);

/// Whether one command can give both sides what they are meant to have.
bool canShareCommand(const TargetContext& context, const CompileSettings& host, const CompileSettings& device);

/// The part of compileArguments that the user wrote, to go behind a command that CMake made.
Arguments addedCompileArguments(TargetContext& context, const SourceSettings& source, std::optional<size_t> arch);

/// A flag's separate value gets the flag's origin, so that the two are traced together.
Arguments flagArguments(const SourcedList& flags);

/// The processors whose PTX is embedded without rdc, each with the reason.
SourcedList archsWithPtx(TargetContext& context);

} // namespace fatline
