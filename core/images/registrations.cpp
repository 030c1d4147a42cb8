#include "core/images/registrations.h"

#include "core/images/code/crash_guard.h"
#include "core/images/image_file.h"
#include "core/images/payloads/device_elf.h"
#include "core/support/message.h"

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>
#include <llvm/Object/Archive.h>

namespace fatline {
namespace {

namespace ELF = llvm::ELF;
using llvm::StringRef;
using Names = std::set<std::string>;

// The classic driver and nvcc call these; the new driver lists the names in a section, for the link to register.
bool registersName(StringRef function) {
    return (function.consume_front("__hipRegister") || function.consume_front("__cudaRegister")) &&
           llvm::is_contained({"Function", "Var", "ManagedVar", "Surface", "Texture"}, function);
}

bool listsEntries(StringRef section) {
    return section.ends_with("_offloading_entries") || section == "llvm_offload_entries";
}

void addIfName(StringRef text, Names& names) {
    const auto isOfName = [](char c) { return llvm::isAlnum(c) || StringRef("_.$").contains(c) || !llvm::isASCII(c); };
    if (!text.empty() && !text.starts_with(".") && llvm::all_of(text, isOfName))
        names.insert(text.str());
}

void addNameBehind(const DeviceElf& elf, const DeviceElf::Relocation& relocation, bool isInCode, Names& names) {
    const DeviceElf::Symbol& symbol = elf.symbols[relocation.symbol];
    const DeviceElf::Section& section = elf.sections[symbol.section];
    // GCC keeps strings in plain .rodata. An entry may point to a constant there.
    if (section.name.starts_with(".rodata.str") || section.name == ".llvm.rodata.offloading" ||
        (isInCode && section.name == ".rodata" && symbol.type != ELF::STT_OBJECT))
        addIfName(textAt(section.content, symbol.value + relocation.addend + elf.biasOf(relocation)), names);
}

Result<Strings> namesInElf(StringRef bytes) {
    const Result<DeviceElf> elf = DeviceElf::read(bytes);
    if (!elf)
        return elf.error();
    Names names;
    for (const DeviceElf::Section& table : elf->sections) {
        if (table.type != ELF::SHT_RELA || table.info >= elf->sections.size())
            continue;
        const std::vector<DeviceElf::Relocation> relocations = elf->relocationsIn(table);
        const bool isEntries = listsEntries(elf->sections[table.info].name);
        std::map<uint64_t, uint64_t> callers; ///< from start to end
        const auto isInCaller = [&](uint64_t offset) {
            const auto next = callers.upper_bound(offset);
            return next != callers.begin() && offset < std::prev(next)->second;
        };
        for (const DeviceElf::Relocation& call : relocations)
            if (registersName(elf->symbols[call.symbol].name) && !isInCaller(call.offset))
                for (const DeviceElf::Symbol& function : elf->symbols)
                    if (function.section == table.info && call.offset - function.value < function.size)
                        callers[function.value] = function.value + function.size;
        for (const DeviceElf::Relocation& relocation : relocations)
            if (isEntries || isInCaller(relocation.offset))
                addNameBehind(*elf, relocation, !isEntries, names);
    }
    return Strings(names.begin(), names.end());
}

void addNamesAmong(const llvm::User& user, Names& names) {
    for (const llvm::Value* operand : user.operand_values())
        if (const auto* global = llvm::dyn_cast<llvm::GlobalVariable>(operand->stripPointerCasts());
            global && global->hasInitializer() && global->hasGlobalUnnamedAddr())
            if (const auto* text = llvm::dyn_cast<llvm::ConstantDataArray>(global->getInitializer());
                text && text->isCString())
                addIfName(text->getAsCString(), names);
}

Result<Strings> namesInBitcode(StringRef bytes) {
    llvm::LLVMContext context;
    context.setDiagnosticHandlerCallBack([](const llvm::DiagnosticInfo*, void*) {});
    auto module = llvm::parseBitcodeFile({bytes, "object"}, context);
    if (!module)
        return unsupported(msg("LLVM cannot read this bitcode: %1", llvm::toString(module.takeError())));
    Names names;
    for (const llvm::Function& function : **module)
        if (registersName(function.getName()))
            for (const llvm::User* call : function.users())
                addNamesAmong(*call, names);
    for (const llvm::GlobalVariable& global : (*module)->globals())
        if (listsEntries(global.getSection()) && global.hasInitializer())
            addNamesAmong(*global.getInitializer(), names);
    return Strings(names.begin(), names.end());
}

std::optional<Strings> hostUsesIn(StringRef bytes) {
    const Result<DeviceElf> elf = DeviceElf::read(bytes);
    std::optional<Strings> uses;
    for (const DeviceElf::Section& section : elf ? std::span(elf->sections) : std::span<const DeviceElf::Section>())
        if (section.name.starts_with(".nvHR"))
            llvm::append_range(uses ? *uses : uses.emplace(), split(section.content, '\0'));
    return uses;
}

void addObject(const std::string& path, std::string member, const Bytes& bytes, std::vector<HostObject>& objects) {
    ImageFile file = listImages(path, Extent(bytes));
    if (!file.images.empty() && (file.format == FileFormat::Object || file.format == FileFormat::HostBitcode))
        objects.push_back(
            {std::move(member), std::move(file.images), registeredNames(bytes.view), hostUsesIn(bytes.view)});
}

} // namespace

bool isAmongHostUses(StringRef name, const Strings& hostUses) {
    return llvm::any_of(hostUses,
                        [&](StringRef use) { return use.consume_back("*") ? name.starts_with(use) : name == use; });
}

Result<Strings> registeredNames(StringRef object) {
    if (object.starts_with(ELF::ElfMagic))
        return namesInElf(object);
    if (llvm::identify_magic(object) != llvm::file_magic::bitcode)
        return unsupported(msg("Fatline reads what host code registers only from ELF and bitcode"));
    Result<Strings> names = corrupt(msg("the bitcode is damaged: %1", msg("LLVM's reader fails on it")));
    survives([&] { names = namesInBitcode(object); });
    return names;
}

std::vector<HostObject> readHostObjects(const std::string& path) {
    std::vector<HostObject> objects;
    const Result<Extent> file = Extent::openFile(path);
    const Result<Bytes> whole = file ? file->read() : file.error();
    if (!whole)
        return objects;
    auto archive = llvm::expectedToOptional(llvm::object::Archive::create({whole->view, path}));
    if (!archive) {
        addObject(path, {}, *whole, objects);
        return objects;
    }
    llvm::Error ending = llvm::Error::success();
    for (const llvm::object::Archive::Child& child : (*archive)->children(ending))
        if (const auto member = llvm::expectedToOptional(child.getMemoryBufferRef()))
            addObject(path, member->getBufferIdentifier().str(),
                      (*archive)->isThin() ? Bytes::copyOf(member->getBuffer())
                                           : Bytes{member->getBuffer(), whole->owner},
                      objects);
    llvm::consumeError(std::move(ending));
    return objects;
}

bool holdsNames(const std::string& linkedPath, const Strings& names) {
    const Result<Extent> file = Extent::openFile(linkedPath);
    const Result<Bytes> bytes = file ? file->map() : file.error();
    const Result<DeviceElf> elf = bytes ? DeviceElf::read(bytes->view) : bytes.error();
    return elf && llvm::all_of(names, [&](const std::string& name) {
               return llvm::any_of(elf->sections, [&](const DeviceElf::Section& section) {
                   return section.name.contains(".rodata") && section.content.contains({name.c_str(), name.size() + 1});
               });
           });
}

} // namespace fatline
