#pragma once

#include "core/plan/target_context.h"

namespace fatline {

/// As compileArguments, for nvcc.
Arguments nvccCompileArguments(TargetContext& context, const SourceSettings& source, std::optional<size_t> arch);

/// Those of them that the levels, the macros and the flags lead to.
Arguments nvccSettingArguments(TargetContext& context, const SourceSettings& source, std::optional<size_t> arch);

/// Those that name the archs and the PTX, and ask for rdc.
Arguments nvccCodeArguments(TargetContext& context, bool hasLto);

/// Whether the flags ask for optimisation in the device link.
bool usesDeviceLto(const TargetSettings& target);

/// `word` as one item of a list of nvcc's.
std::string withCommasEscaped(std::string_view word);

} // namespace fatline
