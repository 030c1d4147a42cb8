#include "core/images/equivalence/comparers.h"
#include "core/images/image_file.h"
#include "core/images/kernel_name.h"
#include "core/images/payloads/device_elf.h"
#include "core/support/message.h"

#include <llvm/BinaryFormat/ELF.h>

namespace fatline {
namespace {

namespace ELF = llvm::ELF;
using llvm::StringRef;
using Symbol = DeviceElf::Symbol;
using Relocation = DeviceElf::Relocation;

/// A section's index, and an offset in it.
using Place = std::pair<uint32_t, uint64_t>;

/// Without the number that a compiler adds to a name that is taken.
StringRef lastingName(StringRef name) {
    // A partial link makes its table of kernels unique by a hash that covers temporary names.
    if (const size_t table = name.find("_entries_");
        table != StringRef::npos && name.take_front(table).contains("offload"))
        return name.take_front(table);
    // nvcc's host compiler names this function after a temporary file.
    if (name == "_GLOBAL__sub_I_host.cpp" || name.starts_with("_GLOBAL__sub_I_tmpxft_"))
        return "_GLOBAL__sub_I_";
    const StringRef stem = name.rtrim("0123456789");
    if (stem == name || !(stem.ends_with(".") || stem.ends_with("$") || stem.ends_with("_$_") || stem == "__unnamed_" ||
                          stem == "GCC_except_table"))
        return name;
    return stem.ends_with("_$_") ? stem.drop_back(3) : stem.rtrim(".$");
}

/// One file, with what it takes to name a place without its address.
class Layout {
public:
    explicit Layout(DeviceElf file) : elf(std::move(file)), m_isLinked(elf.header.type != ELF::ET_REL) {
        for (const Symbol& symbol : elf.symbols) {
            if (symbol.name.empty() || symbol.name.starts_with(".") || symbol.name.starts_with("$") ||
                symbol.type == ELF::STT_FILE || symbol.type == ELF::STT_SECTION)
                continue;
            symbols[lastingName(symbol.name)].push_back(&symbol);
            if (symbol.section != 0 && symbol.size > 0)
                if (const Symbol*& known = m_byPlace[placeOf(symbol)]; !known || symbol.name < known->name)
                    known = &symbol;
        }
        for (const DeviceElf::Section& table : elf.sections)
            for (const Relocation& relocation : elf.relocationsIn(table))
                relocations[m_isLinked && elf.header.machine != ELF::EM_CUDA ? placeAt(relocation.offset)
                                                                             : Place(table.info, relocation.offset)] =
                    relocation;
    }

    Place placeOf(const Symbol& symbol) const {
        return {symbol.section,
                symbol.value - (symbol.type == ELF::STT_TLS ? 0 : elf.sections[symbol.section].address)};
    }

    StringRef bytesOf(const Symbol& symbol) const {
        const DeviceElf::Section& section = elf.sections[symbol.section];
        return holdsDeviceImages(section.name) ? StringRef()
                                               : section.content.substr(placeOf(symbol).second, symbol.size);
    }

    /// What a field at `from` that holds a distance leads to. Empty if that is nothing.
    std::string describeRelative(Place from, int64_t distance) const {
        return describe(m_isLinked ? placeAt(elf.sections[from.first].address + from.second + distance)
                                   : Place(from.first, from.second + distance));
    }

    std::string describeAbsolute(uint64_t address) const { return m_isLinked ? describe(placeAt(address)) : ""; }

    /// `immediate` is the bytes of an instruction that follow the field.
    std::string describe(const Relocation& relocation, int immediate) const {
        const Symbol& symbol = elf.symbols[relocation.symbol];
        if (relocation.symbol == 0)
            return describeAbsolute(relocation.addend);
        if (symbol.type != ELF::STT_SECTION && !symbol.name.starts_with(".L"))
            return lastingName(symbol.name).str() + "+" + std::to_string(relocation.addend);
        const int bias = elf.biasOf(relocation);
        return describe(Place(symbol.section, placeOf(symbol).second + relocation.addend + bias +
                                                  (bias != 0 && symbol.type == ELF::STT_SECTION ? immediate : 0)));
    }

    /// How often each byte occurs in the data that no symbol covers, such as strings and tables.
    std::array<uint64_t, 256> unnamedData() const {
        std::array<uint64_t, 256> counts{};
        for (const auto& [index, section] : llvm::enumerate(elf.sections))
            if (section.name.starts_with(".rodata") || section.name.starts_with(".nv.global") ||
                (!m_isLinked && section.name.starts_with(".data")))
                for (const auto& [offset, byte] : llvm::enumerate(section.content))
                    if (byte != 0 && !covering({index, offset}))
                        ++counts.at(static_cast<uint8_t>(byte));
        return counts;
    }

    DeviceElf elf;
    std::map<StringRef, std::vector<const Symbol*>> symbols;
    std::map<Place, Relocation> relocations;

private:
    Place placeAt(uint64_t address) const {
        for (const auto& [index, section] : llvm::enumerate(elf.sections))
            if (section.address != 0 && address - section.address < section.size && section.name != ".tbss")
                return {index, address - section.address};
        return {};
    }

    const Symbol* covering(Place place) const {
        const auto next = m_byPlace.upper_bound(place);
        if (next == m_byPlace.begin())
            return nullptr;
        const auto& [start, symbol] = *std::prev(next);
        return start.first == place.first && place.second - start.second < symbol->size ? symbol : nullptr;
    }

    std::string describe(Place place) const {
        const DeviceElf::Section& section = elf.sections[place.first];
        if (const Symbol* symbol = covering(place))
            return lastingName(symbol->name).str() + "+" + std::to_string(place.second - placeOf(*symbol).second);
        if (place.second >= section.size || section.name.starts_with(".text"))
            return {};
        if (const auto slot = relocations.find(place); section.name.starts_with(".got") && slot != relocations.end())
            return "&" + describe(slot->second, 0);
        if (size_t size = 0;
            section.name.starts_with(".rodata.cst") && !section.name.drop_front(11).getAsInteger(10, size))
            return "=" + section.content.substr(place.second, size).str();
        if (section.name.starts_with(".rodata.str") || (m_isLinked && section.name == ".rodata"))
            return "=" + textAt(section.content, place.second).str();
        return lastingName(section.name.substr(0, section.name.find('.', 1))).str();
    }

    bool m_isLinked;
    std::map<Place, const Symbol*> m_byPlace;
};

class ElfComparer {
public:
    ElfComparer(const Layout& ours, const Layout& plain) : m_ours(ours), m_plain(plain) {}

    std::string difference() const {
        for (const auto& [from, other] : {std::pair(&m_plain, &m_ours), std::pair(&m_ours, &m_plain)})
            for (const auto& [name, symbols] : from->symbols)
                if (const auto found = other->symbols.find(name);
                    found == other->symbols.end() || found->second.size() < symbols.size())
                    return onlyInOne(name, from == &m_ours);
        for (const auto& [name, symbols] : m_ours.symbols) {
            std::vector<const Symbol*> unmatched = m_plain.symbols.at(name);
            for (const Symbol* ours : symbols) {
                if (llvm::none_of(unmatched, [&](const Symbol* plain) { return isDeclaredAlike(*ours, *plain); }))
                    return msg("the symbol '%1' has another linkage or visibility", readableName(name));
                const auto match =
                    llvm::find_if(unmatched, [&](const Symbol* plain) { return isAlike(*ours, *plain); });
                if (match == unmatched.end())
                    return contentDiffers(name, ours->type == ELF::STT_FUNC);
                unmatched.erase(match);
            }
        }
        return m_ours.unnamedData() == m_plain.unnamedData() ? "" : msg("strings or constant tables differ");
    }

private:
    static bool isDeclaredAlike(const Symbol& a, const Symbol& b) {
        return a.type == b.type && a.binding == b.binding && a.other == b.other && a.defined == b.defined;
    }

    bool isAlike(const Symbol& ours, const Symbol& plain) const {
        const StringRef ourBytes = m_ours.bytesOf(ours);
        const StringRef plainBytes = m_plain.bytesOf(plain);
        if (!isDeclaredAlike(ours, plain) || onlyRegisters(ours.name) ||
            holdsDeviceImages(m_ours.elf.sections[ours.section].name))
            return isDeclaredAlike(ours, plain);
        if (ours.size != plain.size || ourBytes.size() != plainBytes.size())
            return false;
        for (size_t at = 0; at < ourBytes.size(); ++at)
            if (ourBytes[at] != plainBytes[at] && !liesInAddress(ours, plain, at))
                return false;
        return ourBytes.empty() || haveSameRelocations(ours, plain);
    }

    /// Whether four bytes around this one lead to the same thing in both files. Distances count from the end of an x86
    /// instruction, from an AMD instruction's start, or from the start of a kernel descriptor.
    bool liesInAddress(const Symbol& ours, const Symbol& plain, size_t at) const {
        const bool isAmd = m_ours.elf.header.machine == ELF::EM_AMDGPU;
        const bool holdsPointers = !isAmd && m_ours.elf.header.type != ELF::ET_REL;
        if (ours.type != ELF::STT_FUNC && !ours.name.ends_with(".kd") && !holdsPointers)
            return false;
        const auto [ourSection, ourStart] = m_ours.placeOf(ours);
        const auto [plainSection, plainStart] = m_plain.placeOf(plain);
        const auto areSame = [](const std::string& a, const std::string& b) { return !a.empty() && a == b; };
        for (size_t field = at - std::min<size_t>(at, 3); field <= at && field + 4 <= ours.size; ++field) {
            const int64_t ourValue = fieldAt<int32_t>(m_ours.bytesOf(ours), field);
            const int64_t plainValue = fieldAt<int32_t>(m_plain.bytesOf(plain), field);
            if (areSame(m_ours.describeAbsolute(ourValue), m_plain.describeAbsolute(plainValue)))
                return true;
            for (const int start : {4, 5, 8, -4, -16})
                if (areSame(m_ours.describeRelative({ourSection, ourStart + field}, ourValue + start),
                            m_plain.describeRelative({plainSection, plainStart + field}, plainValue + start)))
                    return true;
        }
        // The upper half of an AMD distance is its sign.
        const auto isSign = [&](StringRef bytes) { return fieldAt<uint32_t>(bytes, at & ~size_t{3}) + 1 <= 1; };
        return isAmd && isSign(m_ours.bytesOf(ours)) && isSign(m_plain.bytesOf(plain));
    }

    bool haveSameRelocations(const Symbol& ours, const Symbol& plain) const {
        const auto within = [](const Layout& layout, const Symbol& symbol) {
            const Place start = layout.placeOf(symbol);
            return llvm::make_range(layout.relocations.lower_bound(start),
                                    layout.relocations.lower_bound({start.first, start.second + symbol.size}));
        };
        return std::ranges::equal(
            within(m_ours, ours), within(m_plain, plain), [&](const auto& our, const auto& other) {
                return our.first.second - m_ours.placeOf(ours).second ==
                           other.first.second - m_plain.placeOf(plain).second &&
                       our.second.type == other.second.type && llvm::any_of(std::array{0, 1, 2, 4}, [&](int immediate) {
                           return m_ours.describe(our.second, immediate) == m_plain.describe(other.second, immediate);
                       });
            });
    }

    const Layout& m_ours;
    const Layout& m_plain;
};

} // namespace

Result<std::string> elfDifference(StringRef ours, StringRef plain) {
    Result<DeviceElf> ourFile = DeviceElf::read(ours);
    Result<DeviceElf> plainFile = ourFile ? DeviceElf::read(plain) : ourFile.error();
    if (!plainFile)
        return plainFile.error();
    if (llvm::none_of(plainFile->sections, [](const DeviceElf::Section& each) { return each.type == ELF::SHT_SYMTAB; }))
        return unsupported(msg("the bytes differ, and the file has no symbols to compare it by"));
    return ElfComparer(Layout(std::move(*ourFile)), Layout(std::move(*plainFile))).difference();
}

} // namespace fatline
