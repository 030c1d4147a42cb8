#include "core/images/payloads/bitcode_module.h"

#include "core/images/kernel_name.h"
#include "core/images/payloads/payloads.h"
#include "core/support/message.h"

#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/Bitstream/BitstreamReader.h>
#include <llvm/IR/CallingConv.h>

namespace fatline {
namespace {

namespace bitc = llvm::bitc;
using llvm::StringRef;

struct Record {
    unsigned code = 0;
    llvm::SmallVector<uint64_t, 64> operands;
    StringRef blob;

    uint64_t operator[](size_t index) const { return index < operands.size() ? operands[index] : 0; }
    std::string text() const { return {operands.begin(), operands.end()}; }
};

struct Global {
    uint64_t nameOffset = 0;
    uint64_t nameSize = 0;
    uint64_t linkage = 0;
    bool isFunction = false;
    bool isDefined = true;
    bool isKernel = false;
};

struct Metadata {
    StringRef text;
    std::optional<uint64_t> value;
    std::array<uint64_t, 2> firstOperands{}; ///< of a plain node: an index plus one, or 0
};

/// None for what no other module can see.
std::optional<DeviceSymbol::Binding> bindingOf(const Global& global) {
    using enum DeviceSymbol::Binding;
    enum Linkage { External = 0, Appending = 2, Internal = 3, ExternWeak = 7, Private = 9, AvailableExternally = 12 };
    switch (global.linkage) {
    case External: return global.isDefined ? Strong : Undefined;
    case ExternWeak: return UndefinedWeak;
    case Appending:
    case Internal:
    case Private:
    case AvailableExternally: return std::nullopt;
    default: return Weak;
    }
}

llvm::Error malformed() {
    return llvm::createStringError(msg("a block is cut short or damaged"));
}

class ModuleReader {
public:
    ModuleReader(StringRef bytes, bool (*isWanted)(StringRef)) : m_cursor(bytes), m_isWanted(isWanted) {}

    llvm::Error readFile() {
        if (llvm::Error error = m_cursor.Read(32).takeError())
            return error;
        // The string table follows the module; a symbol table and padding may come between and after.
        while (!m_hasModule || !m_hasNames) {
            llvm::BitstreamEntry entry{};
            if (llvm::Error error = m_cursor.advance().moveInto(entry))
                return error;
            if (entry.Kind != llvm::BitstreamEntry::SubBlock)
                return malformed();
            const bool isWanted = entry.ID == bitc::IDENTIFICATION_BLOCK_ID || entry.ID == bitc::STRTAB_BLOCK_ID ||
                                  (entry.ID == bitc::MODULE_BLOCK_ID && !std::exchange(m_hasModule, true));
            if (llvm::Error error = isWanted ? readBlock(entry.ID) : m_cursor.SkipBlock())
                return error;
        }
        return llvm::Error::success();
    }

    BitcodeModule finish() {
        // Before LLVM 20, NVPTX kernels are marked by nodes of nvvm.annotations: {function, "kernel", 1}.
        for (const Metadata& node : m_metadata)
            if (const auto function = operand(node, 0).value;
                function && *function < m_globals.size() && operand(node, 1).text == "kernel")
                m_globals[*function].isKernel = true;
        ImageContents& contents = m_module.contents;
        for (const uint64_t index : m_identNodes)
            if (index < m_metadata.size())
                contents.compilers.push_back(operand(m_metadata[index], 0).text.str());
        for (const Global& global : m_globals) {
            const StringRef name = m_names.substr(global.nameOffset, global.nameSize);
            if (global.isFunction && global.isDefined && (global.isKernel || openMpRegion(name)))
                contents.kernels.push_back({.name = name.str()});
            if (const auto binding = bindingOf(global); binding && !name.empty() && !name.starts_with("llvm."))
                contents.symbols.push_back({name.str(), *binding, global.isFunction});
        }
        return std::move(m_module);
    }

private:
    const Metadata& operand(const Metadata& node, size_t position) const {
        static const Metadata none;
        const uint64_t index = node.firstOperands.at(position) - 1;
        return index < m_metadata.size() ? m_metadata[index] : none;
    }

    llvm::Error readBlock(unsigned block) {
        if (llvm::Error error = m_cursor.EnterSubBlock(block))
            return error;
        for (Record record;;) {
            llvm::BitstreamEntry entry{};
            if (llvm::Error error = m_cursor.advance().moveInto(entry))
                return error;
            if (entry.Kind == llvm::BitstreamEntry::EndBlock)
                return llvm::Error::success();
            if (entry.Kind == llvm::BitstreamEntry::Error)
                return malformed();
            if (entry.Kind == llvm::BitstreamEntry::SubBlock) {
                if (llvm::Error error =
                        block == bitc::MODULE_BLOCK_ID ? readModulePart(entry.ID) : m_cursor.SkipBlock())
                    return error;
                continue;
            }
            record.operands.clear();
            record.blob = {};
            if (llvm::Error error = m_cursor.readRecord(entry.ID, record.operands, &record.blob).moveInto(record.code))
                return error;
            takeRecord(block, record);
        }
    }

    llvm::Error readModulePart(unsigned block) {
        if (block == bitc::BLOCKINFO_BLOCK_ID) {
            if (llvm::Error error = m_cursor.ReadBlockInfoBlock().moveInto(m_blockInfo))
                return error;
            m_cursor.setBlockInfo(m_blockInfo ? &*m_blockInfo : nullptr);
            return m_blockInfo ? llvm::Error::success() : malformed();
        }
        const bool isWanted = block == bitc::PARAMATTR_GROUP_BLOCK_ID || block == bitc::METADATA_BLOCK_ID ||
                              (block == bitc::CONSTANTS_BLOCK_ID && !m_wantedConstants.empty());
        return isWanted ? readBlock(block) : m_cursor.SkipBlock();
    }

    void takeRecord(unsigned block, const Record& record) {
        switch (block) {
        case bitc::IDENTIFICATION_BLOCK_ID:
            if (record.code == bitc::IDENTIFICATION_CODE_STRING)
                m_module.contents.bitcodeWriter = record.text();
            break;
        case bitc::STRTAB_BLOCK_ID:
            m_names = record.blob;
            m_hasNames = true;
            break;
        case bitc::MODULE_BLOCK_ID: takeModuleRecord(record); break;
        case bitc::PARAMATTR_GROUP_BLOCK_ID: takeAttributes(record.text()); break;
        case bitc::CONSTANTS_BLOCK_ID: takeConstant(record); break;
        default: takeMetadata(record); break;
        }
    }

    void takeModuleRecord(const Record& record) {
        Global global{.nameOffset = record[0], .nameSize = record[1], .linkage = record[5]};
        switch (record.code) {
        case bitc::MODULE_CODE_TRIPLE: m_module.triple = record.text(); return;
        case bitc::MODULE_CODE_SECTIONNAME: m_sections.push_back(record.text()); return;
        case bitc::MODULE_CODE_GLOBALVAR:
            global.isDefined = record[4] != 0;
            if (const uint64_t section = record[7] - 1;
                section < m_sections.size() && m_isWanted && m_isWanted(m_sections[section]))
                m_wantedConstants[record[4] - 1] = section;
            break;
        case bitc::MODULE_CODE_FUNCTION:
            global.isFunction = true;
            global.isDefined = record[4] == 0;
            global.isKernel = record[3] == llvm::CallingConv::AMDGPU_KERNEL ||
                              record[3] == llvm::CallingConv::PTX_Kernel || record[3] == llvm::CallingConv::SPIR_KERNEL;
            break;
        case bitc::MODULE_CODE_ALIAS:
        case bitc::MODULE_CODE_IFUNC: break;
        default: return;
        }
        m_globals.push_back(global);
    }

    /// In a group's record, a key and its value each end in a NUL.
    void takeAttributes(StringRef group) {
        const auto valueOf = [&](StringRef key) { return textAt(group.split(key).second, 1); };
        if (!m_module.arch.empty() || valueOf("target-cpu").empty())
            return;
        m_module.arch = valueOf("target-cpu");
        for (const StringRef feature : llvm::split(valueOf("target-features"), ','))
            if (feature.substr(1) == "xnack" || feature.substr(1) == "sramecc")
                m_module.arch += ":" + feature.substr(1).str() + feature.front();
    }

    /// Constants are numbered after the globals.
    void takeConstant(const Record& record) {
        if (record.code == bitc::CST_CODE_SETTYPE)
            return;
        const auto wanted = m_wantedConstants.find(m_globals.size() + m_constants++);
        if (wanted != m_wantedConstants.end() && record.code == bitc::CST_CODE_STRING)
            m_module.embedded.emplace_back(m_sections[wanted->second], record.text());
    }

    void takeMetadata(const Record& record) {
        switch (record.code) {
        case bitc::METADATA_STRINGS: takeMetadataStrings(record); break;
        case bitc::METADATA_NAME: m_nextNamedIsIdent = record.text() == "llvm.ident"; break;
        case bitc::METADATA_NAMED_NODE:
            if (m_nextNamedIsIdent)
                m_identNodes.assign(record.operands.begin(), record.operands.end());
            break;
        case bitc::METADATA_KIND:
        case bitc::METADATA_GLOBAL_DECL_ATTACHMENT:
        case bitc::METADATA_INDEX_OFFSET:
        case bitc::METADATA_INDEX: break;
        case bitc::METADATA_VALUE: m_metadata.push_back({.value = record[1]}); break;
        case bitc::METADATA_NODE: m_metadata.push_back({.firstOperands = {record[0], record[1]}}); break;
        default: m_metadata.emplace_back(); break;
        }
    }

    /// The blob holds all the lengths, then all the characters.
    void takeMetadataStrings(const Record& record) {
        llvm::SimpleBitstreamCursor lengths(record.blob.take_front(record[1]));
        StringRef characters = record.blob.substr(record[1]);
        for (uint64_t index = 0; index < record[0]; ++index) {
            const std::optional<uint32_t> length = llvm::expectedToOptional(lengths.ReadVBR(6));
            if (!length)
                return;
            m_metadata.push_back({.text = characters.take_front(*length)});
            characters = characters.substr(*length);
        }
    }

    llvm::BitstreamCursor m_cursor;
    std::optional<llvm::BitstreamBlockInfo> m_blockInfo;
    bool (*m_isWanted)(StringRef);

    BitcodeModule m_module;
    bool m_hasModule = false;
    bool m_hasNames = false;
    StringRef m_names;
    Strings m_sections;
    std::vector<Global> m_globals;
    std::map<uint64_t, size_t> m_wantedConstants; ///< to the index of the section
    uint64_t m_constants = 0;
    std::vector<Metadata> m_metadata;
    bool m_nextNamedIsIdent = false;
    std::vector<uint64_t> m_identNodes;
};

} // namespace

Result<BitcodeModule> readBitcodeModule(StringRef bytes, bool (*isWanted)(StringRef)) {
    constexpr uint32_t wrapperMagic = 0x0b17c0de;
    if (fieldAt<uint32_t>(bytes, 0) == wrapperMagic)
        bytes = bytes.substr(fieldAt<uint32_t>(bytes, 8), fieldAt<uint32_t>(bytes, 12));
    // The cursor assumes whole words.
    ModuleReader reader(bytes.drop_back(bytes.size() % 4), isWanted);
    if (llvm::Error error = reader.readFile())
        return corrupt(msg("the bitcode is damaged: %1", llvm::toString(std::move(error))));
    return reader.finish();
}

Result<ImageContents> readBitcodeContents(StringRef bytes, ReadSymbols symbols) {
    Result<BitcodeModule> module = readBitcodeModule(bytes);
    if (!module)
        return module.error();
    if (symbols == ReadSymbols::No)
        module->contents.symbols.clear();
    return std::move(module->contents);
}

} // namespace fatline
