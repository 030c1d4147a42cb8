#pragma once

#include "core/images/payloads/payloads.h"

namespace fatline {

/// An ELF image whose tables have been checked against its size.
struct DeviceElf {
    struct Section {
        llvm::StringRef name;
        uint32_t type = 0;
        uint64_t flags = 0;
        uint32_t link = 0;
        uint32_t info = 0;
        uint64_t address = 0;
        uint64_t offset = 0;
        uint64_t size = 0;
        llvm::StringRef content; ///< empty for one that takes no room in the file
    };

    struct Symbol {
        llvm::StringRef name;
        uint8_t type = 0;
        uint8_t binding = 0;
        uint8_t other = 0;
        bool defined = false;
        uint32_t section = 0; ///< a valid index; 0 if it has none
        uint64_t value = 0;
        uint64_t size = 0;
    };

    struct Relocation {
        uint64_t offset = 0;
        uint32_t type = 0;
        uint32_t symbol = 0; ///< a valid index
        int64_t addend = 0;
    };

    static Result<DeviceElf> read(llvm::StringRef bytes);

    /// None if the section is no table of them.
    std::vector<Relocation> relocationsIn(const Section& table) const;
    /// What must be added to the addend to give the place that is meant: x86 counts from the end of the field.
    int biasOf(const Relocation& relocation) const;

    /// A kernel with only its name and the place of its code.
    Kernel kernelAt(const Symbol& function) const;

    ElfHeader header;
    std::vector<Section> sections;
    std::vector<Symbol> symbols;
};

Result<std::vector<Kernel>> readAmdgpuKernels(const DeviceElf& elf);
Result<std::vector<Kernel>> readCubinKernels(const DeviceElf& elf);
/// Those of a function's instructions that spill or reload. None before CUDA 13, which does not record them.
std::optional<std::set<uint64_t>> cubinSpillOffsets(const DeviceElf& elf, llvm::StringRef function);

} // namespace fatline
