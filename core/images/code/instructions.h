#pragma once

#include "core/images/code/listing.h"

namespace fatline {

enum class InstructionClass { Vector, Matrix, Scalar, Global, Shared, Stack, Constant, Branch, Wait, Other };
inline constexpr size_t instructionClasses = static_cast<size_t>(InstructionClass::Other) + 1;

/// As in JSON: "global-memory".
std::string_view name(InstructionClass kind);
std::string describe(InstructionClass kind);

InstructionClass classOf(const CodeLine& instruction, ImageKind kind);
/// What it does, in a sentence; empty for one that is not common.
std::string hintFor(const CodeLine& instruction, ImageKind kind);

} // namespace fatline
