#pragma once

#include "core/images/bytes.h"
#include "core/images/code/liveness.h"

namespace fatline {

/// LLVM's AMDGPU disassembler, for one processor and one thread.
class AmdgpuDecoder {
public:
    struct Instruction {
        uint64_t offset = 0;
        std::string text;
        std::optional<uint64_t> branchTarget;
        RegisterUse registers;
    };

    /// A `waveSize` of 0 is the processor's default.
    static Result<AmdgpuDecoder> create(std::string_view arch, uint32_t waveSize);

    /// A word that is no instruction becomes ".long".
    std::vector<Instruction> decode(llvm::StringRef code) const;
    uint32_t count(llvm::StringRef code) const;

private:
    struct Parts;
    std::shared_ptr<Parts> m_parts;
};

} // namespace fatline
