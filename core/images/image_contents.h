#pragma once

#include "core/images/device_image.h"

namespace fatline {

/// What an image does not record is absent. Bitcode and PTX record little more than the name.
struct Kernel {
    using Count = std::optional<uint32_t>;

    std::string name; ///< as in the symbol table; see kernel_name.h

    Count registers; ///< for each thread: AMD's vector registers with the accumulators, or NVIDIA's registers
    Count scalarRegisters;
    Count accumulatorRegisters;
    Count vectorSpills;
    Count scalarSpills;
    Count spillInstructions; ///< NVIDIA: those that spill or refill
    Count scratchBytes;      ///< for each thread
    Count sharedBytes;       ///< static, for each block
    Count constantBytes;
    Count argumentBytes;
    Count waveSize;
    Count maxBlockSize;
    Count instructions;               ///< for AMD, only after countInstructions
    uint32_t reservedSharedBytes = 0; ///< the part of sharedBytes that NVIDIA's linker added for the driver
    bool dynamicStack = false;
    bool computeUnitMode = false; ///< RDNA: a block keeps to one half of a workgroup processor

    std::optional<uint64_t> codeSize;
    uint64_t codeOffset = 0; ///< in the image
    uint64_t codeHash = 0;   ///< of machine code; 0 if it is not known

    /// Spilled registers on AMD, spill and refill instructions on NVIDIA.
    Count spills() const;

    bool operator==(const Kernel&) const = default;
};

/// A function or variable that other images can refer to, or that this one needs from them.
struct DeviceSymbol {
    enum class Binding { Strong, Weak, Undefined, UndefinedWeak, Local };

    std::string name;
    Binding binding = Binding::Strong;
    bool isFunction = false; ///< false where an undefined ELF symbol has no type

    bool operator==(const DeviceSymbol&) const = default;
};

struct ImageContents {
    std::vector<Kernel> kernels;
    std::vector<DeviceSymbol> symbols; ///< without LLVM's intrinsics and AMD's kernel descriptors

    /// "Debian clang version 19.1.7 (3)". Device libraries that were linked in add theirs after the image's own.
    Strings compilers;
    std::string bitcodeWriter; ///< "LLVM19.1.7"
};

enum class ReadSymbols {
    No,
    Yes,
    AlsoLocal, ///< in ELF and PTX
};

/// False for LTO-IR, SPIR-V and unknown kinds, for which readContents gives unsupported-format.
bool hasReadableContents(ImageKind kind);

Result<ImageContents> readContents(const DeviceImage& image, ReadSymbols symbols = ReadSymbols::Yes);

/// The same, from what loadImage gave.
Result<ImageContents> readContents(const DeviceImage& image, llvm::StringRef bytes, ReadSymbols symbols);

} // namespace fatline
