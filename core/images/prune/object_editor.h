#pragma once

#include "core/images/payloads/device_elf.h"

namespace fatline {

struct SectionEdit {
    std::string content;
    /// Each place in the old content that may be referred to, and where it is now.
    std::map<uint64_t, uint64_t> moves;
    bool losesName = false; ///< so that no tool finds it, while all sections keep their numbers
};

/// Gives sections of a relocatable ELF file, by their numbers, new content, and moves the symbols and relocations that
/// point into them. Fails if something refers to a place that is not among the moves.
Result<std::string> editObject(llvm::StringRef bytes, const DeviceElf& elf,
                               const std::map<uint32_t, SectionEdit>& edits);

} // namespace fatline
