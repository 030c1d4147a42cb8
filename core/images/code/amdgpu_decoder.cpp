#include "core/images/code/amdgpu_decoder.h"

#include "core/gpu/target_id.h"
#include "core/images/code/crash_guard.h"
#include "core/support/message.h"

#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrAnalysis.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/TargetParser/TargetParser.h>

namespace fatline {
namespace {

const llvm::Target* amdgpuTarget(const llvm::Triple& triple) {
    static const llvm::Target* const target = [&] {
        LLVMInitializeAMDGPUTargetInfo();
        LLVMInitializeAMDGPUTargetMC();
        LLVMInitializeAMDGPUDisassembler();
        std::string error;
        return llvm::TargetRegistry::lookupTarget(triple, error);
    }();
    return target;
}

/// LLVM names a tuple "VGPR4_VGPR5", and half a register "VGPR4_LO16".
VectorRegisters vectorRegistersNamed(llvm::StringRef name) {
    VectorRegisters set;
    const size_t fileSize = set.size() / 2;
    for (llvm::StringRef part : llvm::split(name, '_')) {
        const bool isAccumulator = part.consume_front("AGPR");
        if (unsigned number = 0;
            (isAccumulator || part.consume_front("VGPR")) && !part.getAsInteger(10, number) && number < fileSize)
            set.set(number + (isAccumulator ? fileSize : 0));
    }
    return set;
}

} // namespace

struct AmdgpuDecoder::Parts {
    llvm::MCTargetOptions options;
    std::unique_ptr<llvm::MCRegisterInfo> registers;
    std::unique_ptr<llvm::MCAsmInfo> assembly;
    std::unique_ptr<llvm::MCSubtargetInfo> subtarget;
    std::unique_ptr<llvm::MCInstrInfo> instructions;
    std::unique_ptr<llvm::MCInstrAnalysis> analysis;
    std::unique_ptr<llvm::MCContext> context;
    std::unique_ptr<llvm::MCDisassembler> disassembler;
    std::unique_ptr<llvm::MCInstPrinter> printer;

    std::unordered_map<unsigned, VectorRegisters> vectorRegisters;

    RegisterUse useOf(const llvm::MCInst& instruction) {
        RegisterUse use;
        const unsigned results = instructions->get(instruction.getOpcode()).getNumDefs();
        for (const auto& [index, operand] : llvm::enumerate(instruction))
            if (operand.isReg() && operand.getReg().isValid()) {
                const auto [known, isNew] = vectorRegisters.try_emplace(operand.getReg().id());
                if (isNew)
                    known->second = vectorRegistersNamed(registers->getName(operand.getReg()));
                (index < results ? use.written : use.read) |= known->second;
            }
        return use;
    }

    /// The instruction is null for a word that is none.
    void forEach(llvm::StringRef code,
                 llvm::function_ref<void(uint64_t offset, uint64_t size, const llvm::MCInst*)> visit) const {
        constexpr uint64_t word = 4;
        // Not llvm::nulls(), whose buffer all threads would share.
        llvm::raw_null_ostream comments;
        for (uint64_t offset = 0, size = 0; offset + word <= code.size(); offset += size) {
            llvm::MCInst instruction;
            bool isValid = false;
            survives([&] {
                isValid =
                    disassembler->getInstruction(instruction, size, llvm::arrayRefFromStringRef(code.substr(offset)),
                                                 offset, comments) != llvm::MCDisassembler::Fail;
            });
            size = isValid ? std::max(size, word) : word;
            visit(offset, size, isValid ? &instruction : nullptr);
        }
    }
};

Result<AmdgpuDecoder> AmdgpuDecoder::create(std::string_view arch, uint32_t waveSize) {
    llvm::StringRef processor = llvm::StringRef(arch).split(':').first;
    // LLVM has dropped these two, whose instructions are those of gfx942.
    if (processor == "gfx940" || processor == "gfx941")
        processor = "gfx942";
    constexpr unsigned oldestDecoded = 8;
    const unsigned generation = llvm::AMDGPU::getIsaVersion(processor).Major;
    if (generation < oldestDecoded)
        return unsupported(msg("Fatline cannot disassemble code for '%1'", arch));

    const llvm::Triple triple{llvm::StringRef(deviceTriple(Vendor::Amd))};
    const llvm::Target* target = amdgpuTarget(triple);
    const bool isWideRdna = generation >= 10 && waveSize == 64 && !processor.starts_with("gfx125");
    AmdgpuDecoder decoder;
    decoder.m_parts = std::make_shared<Parts>();
    Parts& parts = *decoder.m_parts;
    parts.registers.reset(target->createMCRegInfo(triple));
    parts.assembly.reset(target->createMCAsmInfo(*parts.registers, triple, parts.options));
    parts.subtarget.reset(target->createMCSubtargetInfo(triple, processor, isWideRdna ? "+wavefrontsize64" : ""));
    parts.instructions.reset(target->createMCInstrInfo());
    parts.analysis.reset(target->createMCInstrAnalysis(parts.instructions.get()));
    parts.context =
        std::make_unique<llvm::MCContext>(triple, parts.assembly.get(), parts.registers.get(), parts.subtarget.get());
    parts.disassembler.reset(target->createMCDisassembler(*parts.subtarget, *parts.context));
    parts.printer.reset(target->createMCInstPrinter(triple, 0, *parts.assembly, *parts.instructions, *parts.registers));
    return decoder;
}

std::vector<AmdgpuDecoder::Instruction> AmdgpuDecoder::decode(llvm::StringRef code) const {
    std::vector<Instruction> decoded;
    m_parts->forEach(code, [&](uint64_t offset, uint64_t size, const llvm::MCInst* instruction) {
        std::string text;
        llvm::raw_string_ostream stream(text);
        if (!instruction ||
            !survives([&] { m_parts->printer->printInst(instruction, offset, "", *m_parts->subtarget, stream); })) {
            decoded.push_back({offset, llvm::formatv(".long {0:x8}", fieldAt<uint32_t>(code, offset))});
            return;
        }

        uint64_t target = 0;
        const bool isBranch = m_parts->analysis->evaluateBranch(*instruction, offset, size, target);
        decoded.push_back({offset, llvm::StringRef(text).trim().str(), isBranch ? std::optional(target) : std::nullopt,
                           m_parts->useOf(*instruction)});
    });
    return decoded;
}

uint32_t AmdgpuDecoder::count(llvm::StringRef code) const {
    uint32_t instructions = 0;
    m_parts->forEach(code, [&](uint64_t, uint64_t, const llvm::MCInst*) { ++instructions; });
    return instructions;
}

} // namespace fatline
