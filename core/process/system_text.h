#pragma once

#include <llvm/Support/MemoryBuffer.h>

namespace fatline {

/// A file below /proc or /sys, whose stated size says nothing of its content. Empty if there is none.
inline std::string systemText(const std::string& path) {
    const auto buffer = llvm::MemoryBuffer::getFileAsStream(path);
    return buffer ? (*buffer)->getBuffer().str() : "";
}

} // namespace fatline
