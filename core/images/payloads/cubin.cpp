#include "core/images/payloads/device_elf.h"
#include "core/support/message.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/BinaryFormat/ELF.h>

namespace fatline {
namespace {

namespace ELF = llvm::ELF;
using llvm::StringRef;

enum Attribute : uint8_t {
    MaxThreads = 0x05,
    AcceleratorTarget = 0x09, // in .nv.compat
    RequiredThreads = 0x10,
    TotalStack = 0x12,
    ParameterBytes = 0x19,
    RegisterCount = 0x2f,
    Annotations = 0x55,
};

constexpr uint8_t firstAbiOfCuda13 = 8;
constexpr uint8_t entryFlag = 0x10;

unsigned smNumber(const ElfHeader& header) {
    return (header.abiVersion >= firstAbiOfCuda13 ? header.flags >> 8 : header.flags) & 0xff;
}

/// Gives each record's value: the payload that follows it, or the two bytes in its header.
bool forEachRecord(StringRef records, llvm::function_ref<void(uint8_t, StringRef)> visit) {
    constexpr uint8_t withPayload = 4;
    while (records.size() >= 4) {
        const bool hasPayload = records[0] == withPayload;
        const size_t length = hasPayload ? fieldAt<uint16_t>(records, 2) : 0;
        if (4 + length > records.size())
            return false;
        visit(records[1], hasPayload ? records.substr(4, length) : records.substr(2, 2));
        records = records.drop_front(4 + length);
    }
    return records.empty();
}

std::vector<uint64_t> annotatedSpills(StringRef annotations) {
    constexpr uint32_t spillOrRefill = 1;
    std::vector<uint64_t> offsets;
    for (size_t at = 0; at < annotations.size() && fieldAt<uint32_t>(annotations, at) == spillOrRefill; at += 8)
        offsets.push_back(fieldAt<uint32_t>(annotations, at + 4));
    return offsets;
}

bool readOwnAttributes(StringRef records, Kernel& kernel) {
    return forEachRecord(records, [&](uint8_t attribute, StringRef value) {
        if (attribute == MaxThreads || attribute == RequiredThreads)
            kernel.maxBlockSize =
                fieldAt<uint32_t>(value, 0) * fieldAt<uint32_t>(value, 4) * fieldAt<uint32_t>(value, 8);
        else if (attribute == ParameterBytes)
            kernel.argumentBytes = fieldAt<uint16_t>(value, 0);
        else if (attribute == Annotations)
            kernel.spillInstructions = kernel.spillInstructions.value_or(0) + annotatedSpills(value).size();
    });
}

Kernel newKernel(const DeviceElf& elf, const DeviceElf::Symbol& symbol) {
    Kernel kernel = elf.kernelAt(symbol);
    // Some of cuBLAS's cubins have the count only here, and not in .nv.info.
    if (const uint32_t registers = elf.sections[symbol.section].info >> 24)
        kernel.registers = registers;
    kernel.waveSize = 32;
    kernel.sharedBytes = 0;
    if (elf.header.abiVersion >= firstAbiOfCuda13)
        kernel.spillInstructions = 0;
    constexpr unsigned firstWithWideInstructions = 70;
    if (kernel.codeSize && smNumber(elf.header) >= firstWithWideInstructions)
        kernel.instructions = *kernel.codeSize / 16;
    return kernel;
}

} // namespace

std::string cubinArch(const ElfHeader& header) {
    const bool isAccelerator = header.abiVersion < firstAbiOfCuda13 && (header.flags & ELF::EF_CUDA_ACCELERATORS_V1);
    return "sm_" + std::to_string(smNumber(header)) + (isAccelerator ? "a" : "");
}

Result<std::string> elfArchSuffix(StringRef bytes) {
    const Result<DeviceElf> elf = DeviceElf::read(bytes);
    if (!elf)
        return elf.error();
    std::string suffix;
    for (const DeviceElf::Section& section : elf->sections)
        if (section.name == ".nv.compat" && elf->header.abiVersion >= firstAbiOfCuda13)
            forEachRecord(section.content, [&](uint8_t attribute, StringRef value) {
                if (attribute == AcceleratorTarget && fieldAt<uint8_t>(value, 0) == 1)
                    suffix = "a";
            });
    return suffix;
}

std::optional<std::set<uint64_t>> cubinSpillOffsets(const DeviceElf& elf, StringRef function) {
    if (elf.header.abiVersion < firstAbiOfCuda13)
        return std::nullopt;
    std::set<uint64_t> offsets;
    for (const DeviceElf::Section& section : elf.sections)
        if (StringRef owner = section.name; owner.consume_front(".nv.info.") && owner == function)
            forEachRecord(section.content, [&](uint8_t attribute, StringRef value) {
                if (attribute == Annotations)
                    llvm::copy(annotatedSpills(value), std::inserter(offsets, offsets.end()));
            });
    return offsets;
}

Result<std::vector<Kernel>> readCubinKernels(const DeviceElf& elf) {
    std::vector<Kernel> kernels;
    llvm::DenseMap<StringRef, size_t> byName;
    for (const DeviceElf::Symbol& symbol : elf.symbols)
        if (symbol.defined && symbol.type == ELF::STT_FUNC && (symbol.other & entryFlag) &&
            byName.try_emplace(symbol.name, kernels.size()).second)
            kernels.push_back(newKernel(elf, symbol));
    const auto named = [&](StringRef name) {
        const auto found = byName.find(name);
        return found == byName.end() ? nullptr : &kernels[found->second];
    };
    const auto readSharedAttribute = [&](uint8_t attribute, StringRef value) {
        const auto symbol = fieldAt<uint32_t>(value, 0);
        const auto number = fieldAt<uint32_t>(value, 4);
        Kernel* kernel = symbol < elf.symbols.size() ? named(elf.symbols[symbol].name) : nullptr;
        if (kernel && attribute == RegisterCount)
            kernel->registers = number;
        else if (kernel && attribute == TotalStack && number == UINT32_MAX)
            kernel->dynamicStack = true;
        else if (kernel && attribute == TotalStack)
            kernel->scratchBytes = number;
    };

    const uint32_t reserved = smNumber(elf.header) >= 90 && elf.header.type != ELF::ET_REL ? 1024 : 0;
    for (const DeviceElf::Section& section : elf.sections) {
        const auto owner = [&](StringRef prefix) {
            return section.name.starts_with(prefix) ? named(section.name.drop_front(prefix.size())) : nullptr;
        };
        bool isSound = true;
        if (section.name == ".nv.info") {
            isSound = forEachRecord(section.content, readSharedAttribute);
        } else if (Kernel* described = owner(".nv.info.")) {
            isSound = readOwnAttributes(section.content, *described);
        } else if (Kernel* sharing = owner(".nv.shared.")) {
            sharing->sharedBytes = section.size;
            sharing->reservedSharedBytes = section.size >= reserved ? reserved : 0;
        } else if (Kernel* withConstants = owner(".nv.constant0.")) {
            withConstants->constantBytes = section.size;
        }
        if (!isSound)
            return corrupt(msg("the cubin's section %1 is damaged", section.name));
    }
    return kernels;
}

} // namespace fatline
