#include "core/images/code/amdgpu_decoder.h"
#include "core/images/code/crash_guard.h"
#include "core/images/code/listers.h"
#include "core/images/payloads/device_elf.h"

#include "core/images/code/spills.h"
#include <llvm/BinaryFormat/ELF.h>
#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/Object/ObjectFile.h>
#include <llvm/Support/FormatVariadic.h>

namespace fatline {
namespace {

using llvm::StringRef;

class SourceMap {
public:
    SourceMap(const DeviceElf& elf, StringRef bytes) {
        if (std::ranges::find(elf.sections, ".debug_line", &DeviceElf::Section::name) == elf.sections.end())
            return;
        auto object = llvm::expectedToOptional(llvm::object::ObjectFile::createELFObjectFile({bytes, ""}));
        if (!object)
            return;
        m_object = std::move(*object);
        // Damaged debug information costs the source lines, not the listing.
        survives([&] {
            m_dwarf = llvm::DWARFContext::create(*m_object, llvm::DWARFContext::ProcessDebugRelocations::Process,
                                                 nullptr, "", llvm::consumeError, llvm::consumeError);
        });
    }

    InlineChain placeAt(const DeviceElf::Symbol& function, uint64_t offset) {
        const llvm::DILineInfoSpecifier pathOnly(llvm::DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath);
        llvm::DIInliningInfo frames;
        m_isSound = m_isSound && m_dwarf && survives([&] {
                        frames =
                            m_dwarf->getInliningInfoForAddress({function.value + offset, function.section}, pathOnly);
                    });
        InlineChain chain;
        for (uint32_t index = 0; index < frames.getNumberOfFrames(); ++index)
            chain.push_back({frames.getFrame(index).FileName, static_cast<int>(frames.getFrame(index).Line)});
        return chain;
    }

private:
    std::unique_ptr<llvm::object::ObjectFile> m_object;
    std::unique_ptr<llvm::DWARFContext> m_dwarf;
    bool m_isSound = true;
};

using Instruction = AmdgpuDecoder::Instruction;

/// A branch of more than 128 KiB adds a distance to the program counter.
void findLongBranches(std::vector<Instruction>& code) {
    for (size_t first = 0; first + 3 < code.size(); ++first) {
        if (!code[first].text.starts_with("s_getpc_b64"))
            continue;
        std::optional<int32_t> distance;
        for (Instruction& next : std::span(code).subspan(first + 1, std::min<size_t>(6, code.size() - first - 1))) {
            const StringRef text = next.text;
            if (int64_t number = 0;
                !distance && text.starts_with("s_add") && !text.rsplit(' ').second.getAsInteger(0, number))
                distance = static_cast<int32_t>(number);
            else if (distance && text.starts_with("s_setpc_b64"))
                next.branchTarget = code[first + 1].offset + *distance;
        }
    }
}

struct FunctionCode {
    Listing listing;
    std::vector<RegisterUse> uses;
};

FunctionCode listFunction(const DeviceElf::Symbol& function, std::vector<Instruction> instructions,
                          SourceMap* sources) {
    findLongBranches(instructions);
    std::set<uint64_t> targets;
    for (const Instruction& instruction : instructions)
        if (instruction.branchTarget)
            targets.insert(*instruction.branchTarget);
    std::map<uint64_t, std::string> labels;
    for (const Instruction& instruction : instructions)
        if (targets.contains(instruction.offset))
            labels.emplace(instruction.offset, ".L" + std::to_string(labels.size()));

    ListingBuilder builder(ImageKind::AmdgpuElf);
    builder.begin(function.name.str());
    FunctionCode code{{ImageKind::AmdgpuElf, function.name.str()}};
    for (auto& [offset, text, branchTarget, registers] : instructions) {
        if (const auto label = labels.find(offset); label != labels.end()) {
            builder.add(CodeLine::Kind::Label, label->second);
            code.uses.emplace_back();
        }
        const bool isLong = text.starts_with("s_setpc");
        const auto label = branchTarget ? labels.find(*branchTarget) : labels.end();
        if (label != labels.end() && !isLong)
            text = text.substr(0, text.rfind(' ') + 1) + label->second;
        if (sources)
            builder.setPlace(sources->placeAt(function, offset));
        CodeLine& line = builder.add(CodeLine::Kind::Instruction, text);
        line.offset = offset;
        line.endsFlow = isLong || text.starts_with("s_branch") || text.starts_with("s_endpgm");
        if (label != labels.end())
            builder.branchTo(label->second);
        code.uses.push_back(registers);
    }
    for (Listing& listing : builder.finish())
        code.listing = std::move(listing);
    return code;
}

} // namespace

Result<Listings> listAmdgpuCode(const DeviceImage& image, StringRef bytes, const std::string& symbol,
                                const ListingOptions& options) {
    const Result<DeviceElf> elf = DeviceElf::read(bytes);
    const Result<std::vector<Kernel>> kernels = elf ? readAmdgpuKernels(*elf) : elf.error();
    if (!kernels)
        return kernels.error();
    const auto decoder =
        AmdgpuDecoder::create(image.arch, kernels->empty() ? 0 : kernels->front().waveSize.value_or(0));
    if (!decoder)
        return decoder.error();
    std::map<StringRef, const Kernel*> kernelNamed;
    for (const Kernel& kernel : *kernels)
        kernelNamed[kernel.name] = &kernel;

    SourceMap sources(*elf, bytes);
    Listings listings;
    for (const DeviceElf::Symbol& function : elf->symbols) {
        if (!function.defined || function.type != llvm::ELF::STT_FUNC || (!symbol.empty() && function.name != symbol))
            continue;
        const Kernel place = elf->kernelAt(function);
        FunctionCode code =
            listFunction(function, decoder->decode(bytes.substr(place.codeOffset, place.codeSize.value_or(0))),
                         options.findsPlaces ? &sources : nullptr);
        if (const Kernel* kernel = kernelNamed[function.name]) {
            markAmdSpills(code.listing, *kernel);
            if (options.countsLiveRegisters)
                countLiveRegisters(code.listing, code.uses, image.arch.starts_with("gfx908"));
        }
        listings.push_back(std::move(code.listing));
    }
    if (listings.empty() && !symbol.empty())
        return noSuchKernel(symbol);
    return listings;
}

} // namespace fatline
