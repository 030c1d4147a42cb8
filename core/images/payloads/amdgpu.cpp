#include "core/images/payloads/device_elf.h"
#include "core/support/message.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/BinaryFormat/ELF.h>
#include <llvm/BinaryFormat/MsgPackReader.h>

namespace fatline {
namespace {

namespace ELF = llvm::ELF;
namespace msgpack = llvm::msgpack;
using llvm::StringRef;

constexpr std::pair<llvm::StringLiteral, Kernel::Count Kernel::*> countKeys[] = {
    {".vgpr_count", &Kernel::registers},
    {".sgpr_count", &Kernel::scalarRegisters},
    {".agpr_count", &Kernel::accumulatorRegisters},
    {".vgpr_spill_count", &Kernel::vectorSpills},
    {".sgpr_spill_count", &Kernel::scalarSpills},
    {".private_segment_fixed_size", &Kernel::scratchBytes},
    {".group_segment_fixed_size", &Kernel::sharedBytes},
    {".kernarg_segment_size", &Kernel::argumentBytes},
    {".wavefront_size", &Kernel::waveSize},
    {".max_flat_workgroup_size", &Kernel::maxBlockSize},
};

/// Streams through the metadata, most of which describes arguments and is not wanted.
class MetadataReader {
public:
    explicit MetadataReader(StringRef bytes) : m_reader(bytes) {}

    bool readKernels(std::vector<Kernel>& kernels) {
        return readMap([&](StringRef key, const msgpack::Object& value) {
            if (key != "amdhsa.kernels" || value.Kind != msgpack::Type::Array)
                return skipChildren(value);
            for (size_t index = 0; index < value.Length; ++index)
                if (!readKernel(kernels.emplace_back()))
                    return false;
            return true;
        });
    }

private:
    bool next(msgpack::Object& object) { return llvm::expectedToOptional(m_reader.read(object)).value_or(false); }

    bool skipChildren(msgpack::Object object) {
        for (uint64_t pending = 0;; --pending) {
            if (object.Kind == msgpack::Type::Array || object.Kind == msgpack::Type::Map)
                pending += object.Length * (object.Kind == msgpack::Type::Map ? 2 : 1);
            if (pending == 0)
                return true;
            if (!next(object))
                return false;
        }
    }

    bool readMap(llvm::function_ref<bool(StringRef, const msgpack::Object&)> readValue) {
        msgpack::Object map;
        if (!next(map) || map.Kind != msgpack::Type::Map)
            return false;
        for (size_t index = 0; index < map.Length; ++index) {
            msgpack::Object key;
            msgpack::Object value;
            if (!next(key) || key.Kind != msgpack::Type::String || !next(value) || !readValue(key.Raw, value))
                return false;
        }
        return true;
    }

    bool readKernel(Kernel& kernel) {
        const bool isSound = readMap([&](StringRef key, const msgpack::Object& value) {
            const bool isNumber = value.Kind == msgpack::Type::UInt || value.Kind == msgpack::Type::Int;
            const bool isSet = isNumber ? value.UInt != 0 : value.Kind == msgpack::Type::Boolean && value.Bool;
            if (key == ".name" && value.Kind == msgpack::Type::String)
                kernel.name = value.Raw;
            else if (key == ".uses_dynamic_stack")
                kernel.dynamicStack = isSet;
            else if (key == ".workgroup_processor_mode")
                kernel.computeUnitMode = !isSet;
            for (const auto& [name, member] : countKeys)
                if (isNumber && key == name)
                    kernel.*member = static_cast<uint32_t>(value.UInt);
            return skipChildren(value);
        });
        return isSound && !kernel.name.empty();
    }

    msgpack::Reader m_reader;
};

/// A link that was split into partitions leaves one note for each.
Status readNotes(StringRef notes, std::vector<Kernel>& kernels) {
    constexpr uint64_t headerBytes = 12;
    while (!notes.empty()) {
        const auto ownerSize = fieldAt<uint32_t>(notes, 0);
        const auto bodySize = fieldAt<uint32_t>(notes, 4);
        const uint64_t bodyStart = headerBytes + llvm::alignTo(uint64_t(ownerSize), 4);
        if (bodyStart + bodySize > notes.size())
            return corrupt(msg("a note of the code object is cut short"));
        const auto type = fieldAt<uint32_t>(notes, 8);
        const StringRef owner = textAt(notes.substr(headerBytes, ownerSize), 0);
        if (owner == "AMD" && type == ELF::NT_AMD_HSA_METADATA)
            return unsupported(msg("Fatline cannot read the kernels of code object version 2"));
        if (owner == "AMDGPU" && type == ELF::NT_AMDGPU_METADATA &&
            !MetadataReader(notes.substr(bodyStart, bodySize)).readKernels(kernels))
            return corrupt(msg("the code object's kernel metadata is damaged"));
        notes = notes.substr(bodyStart + llvm::alignTo(uint64_t(bodySize), 4));
    }
    return {};
}

/// Not LLVM's table, which has dropped gfx940 and gfx941 and traps on a number that it does not know.
std::string processorName(uint32_t number) {
    static const std::map<uint32_t, const char*> names{
        {0x20, "600"},  {0x21, "601"},          {0x22, "700"},          {0x23, "701"},          {0x24, "702"},
        {0x25, "703"},  {0x26, "704"},          {0x28, "801"},          {0x29, "802"},          {0x2a, "803"},
        {0x2b, "810"},  {0x2c, "900"},          {0x2d, "902"},          {0x2e, "904"},          {0x2f, "906"},
        {0x30, "908"},  {0x31, "909"},          {0x32, "90c"},          {0x33, "1010"},         {0x34, "1011"},
        {0x35, "1012"}, {0x36, "1030"},         {0x37, "1031"},         {0x38, "1032"},         {0x39, "1033"},
        {0x3a, "602"},  {0x3b, "705"},          {0x3c, "805"},          {0x3d, "1035"},         {0x3e, "1034"},
        {0x3f, "90a"},  {0x40, "940"},          {0x41, "1100"},         {0x42, "1013"},         {0x43, "1150"},
        {0x44, "1103"}, {0x45, "1036"},         {0x46, "1101"},         {0x47, "1102"},         {0x48, "1200"},
        {0x49, "1250"}, {0x4a, "1151"},         {0x4b, "941"},          {0x4c, "942"},          {0x4e, "1201"},
        {0x4f, "950"},  {0x51, "9-generic"},    {0x52, "10-1-generic"}, {0x53, "10-3-generic"}, {0x54, "11-generic"},
        {0x55, "1152"}, {0x58, "1153"},         {0x59, "12-generic"},   {0x5a, "1251"},         {0x5f, "9-4-generic"},
        {0x50, "1310"}, {0x57, "1154"},         {0x5b, "12-5-generic"}, {0x5c, "1172"},         {0x5d, "1170"},
        {0x5e, "1171"}, {0x62, "11-7-generic"}, {0x63, "13-generic"}};
    const auto found = names.find(number);
    return found == names.end() ? "" : std::string("gfx") + found->second;
}

Feature featureOf(uint32_t twoBits) {
    return twoBits == 3 ? Feature::On : twoBits == 2 ? Feature::Off : Feature::Any;
}

} // namespace

std::string amdgpuArch(const ElfHeader& header) {
    TargetId id{Vendor::Amd, processorName(header.flags & ELF::EF_AMDGPU_MACH)};
    if (!id.processor.empty() && header.abiVersion >= ELF::ELFABIVERSION_AMDGPU_HSA_V4) {
        id.xnack = featureOf(header.flags >> 8 & 3);
        id.sramecc = featureOf(header.flags >> 10 & 3);
    }
    return toString(id);
}

std::string amdgpuArchInMetadata(StringRef codeObject) {
    msgpack::Reader reader(codeObject
                               .rsplit("\xAD"
                                       "amdhsa.target")
                               .second);
    msgpack::Object target;
    if (!llvm::expectedToOptional(reader.read(target)).value_or(false) || target.Kind != msgpack::Type::String)
        return {};
    const Result<TargetId> id = parseTargetId(target.Raw.substr(target.Raw.find("gfx")));
    return id ? toString(*id) : "";
}

Result<std::vector<Kernel>> readAmdgpuKernels(const DeviceElf& elf) {
    std::vector<Kernel> kernels;
    for (const DeviceElf::Section& section : elf.sections)
        if (section.type == ELF::SHT_NOTE)
            if (const Status status = readNotes(section.content, kernels); !status)
                return status.error();

    llvm::DenseMap<StringRef, const DeviceElf::Symbol*> functions;
    for (const DeviceElf::Symbol& symbol : elf.symbols)
        if (symbol.defined && symbol.type == ELF::STT_FUNC)
            functions[symbol.name] = &symbol;
    for (Kernel& kernel : kernels) {
        if (const DeviceElf::Symbol* function = functions.lookup(kernel.name)) {
            const Kernel placed = elf.kernelAt(*function);
            kernel.codeOffset = placed.codeOffset;
            kernel.codeSize = placed.codeSize;
        }
    }
    return kernels;
}

} // namespace fatline
