#include "core/images/payloads/device_elf.h"

#include "core/images/kernel_name.h"
#include "core/support/message.h"

#include <llvm/BinaryFormat/ELF.h>

namespace fatline {
namespace {

namespace ELF = llvm::ELF;
using llvm::StringRef;

constexpr uint64_t sectionHeaderBytes = 64;
constexpr uint64_t symbolBytes = 24;

/// NVIDIA's own section types for shared, local and global memory have a size but no content, like NOBITS.
bool takesRoom(const DeviceElf::Section& section) {
    return section.type != ELF::SHT_NOBITS && section.type != ELF::SHT_NULL && section.type < ELF::SHT_LOPROC;
}

Status readSections(DeviceElf& elf, StringRef bytes) {
    const auto tableOffset = fieldAt<uint64_t>(bytes, 40);
    const StringRef table = tableOffset == 0 ? StringRef() : bytes.substr(tableOffset);
    // Counts that do not fit in the header are in the first section's entry.
    uint64_t count = fieldAt<uint16_t>(bytes, 60);
    if (count == 0)
        count = fieldAt<uint64_t>(table, 32);
    uint32_t namesIndex = fieldAt<uint16_t>(bytes, 62);
    if (namesIndex == ELF::SHN_XINDEX)
        namesIndex = fieldAt<uint32_t>(table, 40);
    if (count > table.size() / sectionHeaderBytes || namesIndex >= count)
        return corrupt(msg("the image's section table, at its offset %1, is cut short or damaged", tableOffset));

    for (uint64_t index = 0; index < count; ++index) {
        const StringRef entry = table.substr(index * sectionHeaderBytes);
        DeviceElf::Section section{.type = fieldAt<uint32_t>(entry, 4),
                                   .flags = fieldAt<uint64_t>(entry, 8),
                                   .link = fieldAt<uint32_t>(entry, 40),
                                   .info = fieldAt<uint32_t>(entry, 44),
                                   .address = fieldAt<uint64_t>(entry, 16),
                                   .offset = fieldAt<uint64_t>(entry, 24),
                                   .size = fieldAt<uint64_t>(entry, 32)};
        if (section.type != ELF::SHT_NOBITS && section.type != ELF::SHT_NULL)
            section.content = bytes.substr(section.offset, section.size);
        if (takesRoom(section) && section.content.size() != section.size)
            return corrupt(msg("section %1 of the image lies outside it", index));
        elf.sections.push_back(section);
    }
    for (uint64_t index = 0; index < count; ++index)
        elf.sections[index].name =
            textAt(elf.sections[namesIndex].content, fieldAt<uint32_t>(table, index * sectionHeaderBytes));
    return {};
}

Status readSymbols(DeviceElf& elf) {
    const auto ofType = [&](uint32_t type) {
        return llvm::find_if(elf.sections, [&](const DeviceElf::Section& section) { return section.type == type; });
    };
    auto table = ofType(ELF::SHT_SYMTAB);
    if (table == elf.sections.end())
        table = ofType(ELF::SHT_DYNSYM);
    if (table == elf.sections.end())
        return {};
    const uint32_t namesIndex = table->link;
    if (namesIndex >= elf.sections.size())
        return corrupt(msg("the image's symbol table is damaged"));
    const auto largeIndices = ofType(ELF::SHT_SYMTAB_SHNDX);
    for (uint64_t index = 0; index < table->content.size() / symbolBytes; ++index) {
        const StringRef entry = table->content.substr(index * symbolBytes);
        const auto info = fieldAt<uint8_t>(entry, 4);
        uint32_t section = fieldAt<uint16_t>(entry, 6);
        const bool defined = section != ELF::SHN_UNDEF;
        if (section == ELF::SHN_XINDEX && largeIndices != elf.sections.end())
            section = fieldAt<uint32_t>(largeIndices->content, index * 4);
        elf.symbols.push_back({.name = textAt(elf.sections[namesIndex].content, fieldAt<uint32_t>(entry, 0)),
                               .type = static_cast<uint8_t>(info & 0xf),
                               .binding = static_cast<uint8_t>(info >> 4),
                               .other = fieldAt<uint8_t>(entry, 5),
                               .defined = defined,
                               .section = section < elf.sections.size() ? section : 0,
                               .value = fieldAt<uint64_t>(entry, 8),
                               .size = fieldAt<uint64_t>(entry, 16)});
    }
    return {};
}

Result<std::vector<Kernel>> readKernels(const DeviceElf& elf) {
    if (elf.header.machine == ELF::EM_AMDGPU)
        return readAmdgpuKernels(elf);
    if (elf.header.machine == ELF::EM_CUDA)
        return readCubinKernels(elf);
    std::vector<Kernel> regions;
    for (const DeviceElf::Symbol& symbol : elf.symbols)
        if (symbol.defined && symbol.type == ELF::STT_FUNC && openMpRegion(symbol.name))
            regions.push_back(elf.kernelAt(symbol));
    return regions;
}

std::vector<DeviceSymbol> symbolsOf(const DeviceElf& elf, ReadSymbols wanted) {
    using enum DeviceSymbol::Binding;
    std::vector<DeviceSymbol> symbols;
    for (const DeviceElf::Symbol& symbol : elf.symbols) {
        const bool isLocal = symbol.binding == ELF::STB_LOCAL;
        if ((isLocal && wanted != ReadSymbols::AlsoLocal) || symbol.name.empty() || symbol.name.ends_with(".kd"))
            continue;
        const bool isWeak = symbol.binding == ELF::STB_WEAK;
        symbols.push_back({symbol.name.str(),
                           isLocal          ? Local
                           : symbol.defined ? (isWeak ? Weak : Strong)
                                            : (isWeak ? UndefinedWeak : Undefined),
                           symbol.type == ELF::STT_FUNC});
    }
    return symbols;
}

Strings compilersOf(const DeviceElf& elf) {
    Strings compilers;
    for (const DeviceElf::Section& section : elf.sections) {
        if (section.name != ".comment" && section.name != ".note.nv.tkinfo")
            continue;
        for (const StringRef text : llvm::split(section.content, '\0'))
            if (section.name == ".comment" ? !text.empty() && !text.starts_with("Linker: ")
                                           : text.starts_with("Cuda compilation tools"))
                compilers.push_back(text.str());
    }
    return compilers;
}

} // namespace

Result<DeviceElf> DeviceElf::read(StringRef bytes) {
    if (!bytes.starts_with(ELF::ElfMagic) || bytes.size() < sizeof(ELF::Elf64_Ehdr))
        return corrupt(msg("the image does not begin with an ELF header"));
    if (bytes[ELF::EI_CLASS] != ELF::ELFCLASS64 || bytes[ELF::EI_DATA] != ELF::ELFDATA2LSB)
        return unsupported(msg("Fatline reads only 64-bit little-endian ELF images"));
    DeviceElf elf{ElfHeader(bytes)};
    Status status = readSections(elf, bytes);
    if (status)
        status = readSymbols(elf);
    if (!status)
        return status.error();
    return elf;
}

Kernel DeviceElf::kernelAt(const Symbol& function) const {
    Kernel kernel{.name = function.name.str()};
    const Section& section = sections[function.section];
    const uint64_t start = function.value - section.address;
    if (start < section.content.size()) {
        kernel.codeOffset = section.offset + start;
        kernel.codeSize = section.content.substr(start, function.size).size();
    }
    return kernel;
}

std::vector<DeviceElf::Relocation> DeviceElf::relocationsIn(const Section& table) const {
    std::vector<Relocation> relocations;
    const size_t size = table.type == ELF::SHT_RELA ? 24 : table.type == ELF::SHT_REL ? 16 : 0;
    if (size == 0 || table.link >= sections.size())
        return relocations;
    // A linked file's relocations count in its dynamic symbols, whose names lead to the same entries here.
    const Section& own = sections[table.link];
    std::map<StringRef, uint32_t> byName;
    if (own.type == ELF::SHT_DYNSYM && own.link < sections.size())
        for (const auto& [index, symbol] : llvm::enumerate(symbols))
            byName.try_emplace(symbol.name.split('@').first, index);
    for (StringRef rest = table.content; rest.size() >= size; rest = rest.drop_front(size)) {
        auto symbol = fieldAt<uint32_t>(rest, 12);
        if (!byName.empty())
            symbol = byName[textAt(sections[own.link].content, fieldAt<uint32_t>(own.content, symbol * symbolBytes))];
        if (symbol < symbols.size())
            relocations.push_back({fieldAt<uint64_t>(rest, 0), fieldAt<uint32_t>(rest, 8), symbol,
                                   fieldAt<int64_t>(rest.take_front(size), 16)});
    }
    return relocations;
}

int DeviceElf::biasOf(const Relocation& relocation) const {
    return header.machine == ELF::EM_X86_64 &&
                   (relocation.type == ELF::R_X86_64_PC32 || relocation.type == ELF::R_X86_64_PLT32)
               ? 4
               : 0;
}

Result<ImageContents> readElfContents(StringRef bytes, ReadSymbols symbols) {
    const Result<DeviceElf> elf = DeviceElf::read(bytes);
    if (!elf)
        return elf.error();
    Result<std::vector<Kernel>> kernels = readKernels(*elf);
    if (!kernels)
        return kernels.error();
    return ImageContents{std::move(*kernels),
                         symbols == ReadSymbols::No ? std::vector<DeviceSymbol>() : symbolsOf(*elf, symbols),
                         compilersOf(*elf)};
}

} // namespace fatline
