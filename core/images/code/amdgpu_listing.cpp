#include "core/images/code/amdgpu_decoder.h"
#include "core/images/code/crash_guard.h"
#include "core/images/code/listers.h"
#include "core/images/payloads/device_elf.h"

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

    std::string commentAt(const DeviceElf::Symbol& function, uint64_t offset) {
        const llvm::DILineInfoSpecifier pathOnly(llvm::DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath);
        std::optional<llvm::DILineInfo> place;
        m_isSound = m_isSound && m_dwarf && survives([&] {
                        place = m_dwarf->getLineInfoForAddress({function.value + offset, function.section}, pathOnly);
                    });
        return place ? m_comments.at(place->FileName, place->Line) : "";
    }

private:
    std::unique_ptr<llvm::object::ObjectFile> m_object;
    std::unique_ptr<llvm::DWARFContext> m_dwarf;
    bool m_isSound = true;
    SourceComments m_comments{";"};
};

std::string listFunction(const DeviceElf::Symbol& function, std::vector<AmdgpuDecoder::Instruction> instructions,
                         SourceMap& sources) {
    std::set<uint64_t> targets;
    for (const auto& instruction : instructions)
        if (instruction.branchTarget)
            targets.insert(*instruction.branchTarget);
    std::map<uint64_t, std::string> labels;
    for (const auto& instruction : instructions)
        if (targets.contains(instruction.offset))
            labels.emplace(instruction.offset, ".L" + std::to_string(labels.size()));

    std::string listing = function.name.str() + ":\n";
    for (auto& [offset, text, branchTarget] : instructions) {
        if (const auto label = labels.find(offset); label != labels.end())
            listing += label->second + ":\n";
        if (const auto label = branchTarget ? labels.find(*branchTarget) : labels.end(); label != labels.end())
            text = text.substr(0, text.rfind(' ') + 1) + label->second;
        listing += sources.commentAt(function, offset);
        listing += llvm::formatv("    {0,-56} ; {1:x-4}\n", text, offset);
    }
    return listing;
}

} // namespace

Result<std::string> listAmdgpuCode(const DeviceImage& image, StringRef bytes, const std::string& symbol) {
    const Result<DeviceElf> elf = DeviceElf::read(bytes);
    const Result<std::vector<Kernel>> kernels = elf ? readAmdgpuKernels(*elf) : elf.error();
    if (!kernels)
        return kernels.error();
    const auto decoder =
        AmdgpuDecoder::create(image.arch, kernels->empty() ? 0 : kernels->front().waveSize.value_or(0));
    if (!decoder)
        return decoder.error();

    SourceMap sources(*elf, bytes);
    Strings functions;
    for (const DeviceElf::Symbol& function : elf->symbols) {
        if (!function.defined || function.type != llvm::ELF::STT_FUNC || (!symbol.empty() && function.name != symbol))
            continue;
        const Kernel code = elf->kernelAt(function);
        functions.push_back(
            listFunction(function, decoder->decode(bytes.substr(code.codeOffset, code.codeSize.value_or(0))), sources));
    }
    if (functions.empty() && !symbol.empty())
        return noSuchKernel(symbol);
    return join(functions, "\n");
}

} // namespace fatline
