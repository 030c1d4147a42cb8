#include "core/images/prune/object_editor.h"

#include "core/support/message.h"

#include <llvm/BinaryFormat/ELF.h>

namespace fatline {
namespace {

namespace ELF = llvm::ELF;
using Edits = std::map<uint32_t, SectionEdit>;

Diagnostic refersInto(const DeviceElf::Section& section) {
    return makeError("cannot-prune",
                     msg("the object refers to its section %1 in a way that Fatline cannot keep true", section.name));
}

Status moveSymbols(std::string& table, const DeviceElf& elf, const Edits& edits) {
    for (const auto& [index, symbol] : llvm::enumerate(elf.symbols)) {
        const auto edit = edits.find(symbol.section);
        if (edit == edits.end() || symbol.type == ELF::STT_SECTION)
            continue;
        const auto& moves = edit->second.moves;
        const auto start = moves.find(symbol.value);
        if (start == moves.end())
            return refersInto(elf.sections[symbol.section]);
        const auto next = moves.lower_bound(symbol.value + symbol.size);
        const uint64_t end = next == moves.end() ? edit->second.content.size() : next->second;
        const uint64_t entry = index * sizeof(ELF::Elf64_Sym);
        setFieldAt<uint64_t>(table, entry + offsetof(ELF::Elf64_Sym, st_value), start->second);
        setFieldAt<uint64_t>(table, entry + offsetof(ELF::Elf64_Sym, st_size),
                             std::min(symbol.size, end - start->second));
    }
    return {};
}

Status moveRelocations(std::string& table, const DeviceElf::Section& section, const DeviceElf& elf,
                       const Edits& edits) {
    if (edits.contains(section.info))
        return refersInto(elf.sections[section.info]);
    for (uint64_t entry = 0; entry + sizeof(ELF::Elf64_Rela) <= table.size(); entry += sizeof(ELF::Elf64_Rela)) {
        const uint64_t number = fieldAt<uint64_t>(table, entry + offsetof(ELF::Elf64_Rela, r_info)) >> 32;
        const auto edit = number < elf.symbols.size() ? edits.find(elf.symbols[number].section) : edits.end();
        if (edit == edits.end())
            continue;
        const DeviceElf::Symbol& symbol = elf.symbols[number];
        const uint64_t field = entry + offsetof(ELF::Elf64_Rela, r_addend);
        const auto& moves = edit->second.moves;
        const auto base = moves.find(symbol.value);
        const auto target = moves.find(symbol.value + fieldAt<uint64_t>(table, field));
        if (base == moves.end() || target == moves.end())
            return refersInto(elf.sections[symbol.section]);
        setFieldAt<uint64_t>(table, field, target->second - base->second);
    }
    return {};
}

} // namespace

Result<std::string> editObject(llvm::StringRef bytes, const DeviceElf& elf, const Edits& edits) {
    constexpr uint32_t compactRelocations = 0x40000014;
    // A linker goes by a section's alignment wherever it lies in the file.
    constexpr uint64_t fileAlignment = 16;
    std::string headers = bytes
                              .substr(fieldAt<uint64_t>(bytes, offsetof(ELF::Elf64_Ehdr, e_shoff)),
                                      elf.sections.size() * sizeof(ELF::Elf64_Shdr))
                              .str();
    std::string object = bytes.take_front(sizeof(ELF::Elf64_Ehdr)).str();
    for (const auto& [index, section] : llvm::enumerate(elf.sections)) {
        if (section.type == ELF::SHT_NULL)
            continue;
        const auto edit = edits.find(index);
        std::string content = edit == edits.end() ? section.content.str() : edit->second.content;
        Status moved;
        if (section.type == ELF::SHT_SYMTAB && content.size() / sizeof(ELF::Elf64_Sym) == elf.symbols.size())
            moved = moveSymbols(content, elf, edits);
        else if (section.type == ELF::SHT_RELA)
            moved = moveRelocations(content, section, elf, edits);
        else if (section.type == ELF::SHT_REL || section.type == ELF::SHT_SYMTAB || section.type == compactRelocations)
            moved = makeError("cannot-prune", msg("Fatline cannot rewrite the object's section %1", section.name));
        if (!moved)
            return moved.error();
        object.resize(llvm::alignTo(object.size(), fileAlignment));
        const uint64_t header = index * sizeof(ELF::Elf64_Shdr);
        setFieldAt<uint64_t>(headers, header + offsetof(ELF::Elf64_Shdr, sh_offset), object.size());
        if (edit != edits.end())
            setFieldAt<uint64_t>(headers, header + offsetof(ELF::Elf64_Shdr, sh_size), content.size());
        if (edit != edits.end() && edit->second.losesName)
            setFieldAt<uint32_t>(headers, header + offsetof(ELF::Elf64_Shdr, sh_name), 0);
        object += content;
        if (object.size() > bytes.size() * 2 + (1 << 20))
            return corrupt(msg("the object's sections overlap"));
    }
    object.resize(llvm::alignTo(object.size(), fileAlignment));
    setFieldAt<uint64_t>(object, offsetof(ELF::Elf64_Ehdr, e_shoff), object.size());
    return object + headers;
}

} // namespace fatline
