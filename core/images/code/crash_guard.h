#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

namespace fatline {

/// LLVM's disassembler, debug information reader and bitcode reader trust their input, and crash on some damaged
/// files. This runs them as libclang does: a crash ends only `work`, which then leaks what it held, and gives false.
bool survives(llvm::function_ref<void()> work);

} // namespace fatline
