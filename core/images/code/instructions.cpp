#include "core/images/code/instructions.h"

#include "core/support/message.h"

namespace fatline {
namespace {

using enum InstructionClass;

/// Each vendor's column has the beginnings of mnemonics. The first row that fits counts.
struct Family {
    llvm::StringRef amd, sass, ptx;
    InstructionClass kind;
    const char* hint;
};

constexpr Family families[] = {
    {"scratch_", "LDL STL", "ld.local st.local", Stack,
     msgLater("Uses the thread's stack, which lies in global memory: a spill, or an array that is not in registers.")},
    {"global_atomic flat_atomic buffer_atomic", "ATOMG RED. ATOM.", "atom red.", Global,
     msgLater("Changes memory atomically. Threads with the same address take turns.")},
    {"flat_", "LD. ST.", "", Global,
     msgLater("Uses a pointer that may be to global, shared or stack memory: the compiler could not tell which.")},
    {"", "LDGSTS UTMA UBLKCP", "cp.async", Global,
     msgLater("Copies between global and shared memory in the background.")},
    {"global_load buffer_load image_", "LDG TEX TLD", "ld.global tex", Global,
     msgLater("Loads from global memory. It is fastest when neighbouring threads read neighbouring addresses.")},
    {"global_store buffer_store", "STG", "st.global", Global, msgLater("Stores to global memory.")},
    {"ds_bpermute ds_permute ds_swizzle v_permlane", "SHFL VOTE REDUX", "shfl vote redux", Vector,
     msgLater("Exchanges values between the threads of one wave.")},
    {"ds_", "LDS STS ATOMS", "ld.shared st.shared ldmatrix", Shared,
     msgLater("Uses shared memory. Threads that meet in one bank take turns.")},
    {"s_load s_buffer_load", "LDC ULDC", "ld.param ld.const", Constant,
     msgLater("Loads a value that is the same for the whole wave, such as a kernel argument.")},
    {"s_barrier", "BAR", "bar", Wait, msgLater("Waits for all threads of the block.")},
    {"s_wait", "DEPBAR MEMBAR", "membar fence", Wait, msgLater("Waits until earlier memory operations have finished.")},
    {"s_nop s_delay s_clause", "NOP", "", Wait, msgLater("Only guides or delays the instructions around it.")},
    {"s_and_saveexec s_or_saveexec s_andn2_saveexec s_and_not1_saveexec v_cmpx", "BSSY BSYNC WARPSYNC", "", Branch,
     msgLater("Splits or rejoins the wave's threads, where they take different paths.")},
    {"s_cbranch s_branch s_setpc", "BRA BRX", "bra brx", Branch, msgLater("Branches.")},
    {"s_swappc", "CALL", "call", Branch, msgLater("Calls a function that was not inlined.")},
    {"s_endpgm", "EXIT RET", "ret exit", Branch, msgLater("Ends the kernel or the function.")},
    {"v_mfma v_smfmac v_wmma v_swmmac", "HMMA IMMA DMMA HGMMA QMMA UTC", "mma wmma wgmma tcgen", Matrix,
     msgLater("Multiplies small matrices on the matrix cores.")},
    {"v_accvgpr", "", "", Vector, msgLater("Moves a value to or from an accumulator register.")},
    {"v_readlane v_writelane v_readfirstlane", "R2UR", "", Vector,
     msgLater("Moves a value between one thread's register and a register of the whole wave.")},
    {"v_div_", "FCHK", "div. rem.", Vector, msgLater("Divides, or is one of the many steps of an exact division.")},
    {"v_rcp v_rsq v_sqrt v_exp v_log v_sin v_cos", "MUFU", "rcp rsqrt sqrt ex2 lg2 sin cos tanh", Vector,
     msgLater("A special function. These run at a fraction of the rate of an addition.")},
    {"v_fma_f64 v_fmac_f64 v_mul_f64 v_add_f64", "DFMA DMUL DADD", "fma.rn.f64 mul.f64 add.f64", Vector,
     msgLater("Double precision, which is much slower than single on all but data-centre GPUs.")},
    {"v_pk_", "HFMA2 HADD2 HMUL2", "", Vector, msgLater("Works on two packed values at once.")},
    {"v_fma v_mac v_mad_f", "FFMA", "fma", Vector, msgLater("Multiplies and adds in one step.")},
    {"v_mad_ v_mul_lo v_mul_hi v_lshl_add v_lshlrev_b64", "IMAD LEA", "mad. mul.wide", Vector,
     msgLater("Integer arithmetic, often for an address.")},
    {"v_cvt", "F2F F2I I2F", "cvt.", Vector, msgLater("Converts between types.")},
    {"v_cmp", "ISETP FSETP DSETP", "setp", Vector, msgLater("Compares, and gives each thread a true or a false.")},
    {"v_cndmask", "SEL FSEL", "selp", Vector, msgLater("Chooses one of two values without a branch.")},
    {"s_", "U", "", Scalar, msgLater("Runs once for the whole wave.")},
    {"v_", "", "", Vector, msgLater("Runs for each thread of the wave.")},
};

const Family* familyOf(const CodeLine& instruction, ImageKind kind) {
    if (!instruction.isInstruction() || kind == ImageKind::Bitcode)
        return nullptr;
    const std::string mnemonic = instruction.mnemonic().str() + ".";
    if (mnemonic.starts_with("buffer_") &&
        (instruction.spill != Spill::None || instruction.text.find("s[0:3]") != std::string::npos))
        return families;
    for (const Family& family : families)
        for (const llvm::StringRef start : llvm::split(kind == ImageKind::AmdgpuElf ? family.amd
                                                       : kind == ImageKind::Cubin   ? family.sass
                                                                                    : family.ptx,
                                                       ' '))
            if (!start.empty() && mnemonic.starts_with(start))
                return &family;
    return nullptr;
}

} // namespace

std::string_view name(InstructionClass kind) {
    constexpr std::array names{"vector", "matrix",          "scalar", "global-memory", "shared-memory",
                               "stack",  "constant-memory", "branch", "wait",          "other"};
    return names.at(static_cast<size_t>(kind));
}

std::string describe(InstructionClass kind) {
    constexpr std::array labels{msgLater("Vector"),        msgLater("Matrix"),        msgLater("Scalar"),
                                msgLater("Global memory"), msgLater("Shared memory"), msgLater("Stack"),
                                msgLater("Constants"),     msgLater("Branches"),      msgLater("Waits"),
                                msgLater("Other")};
    return msg(labels.at(static_cast<size_t>(kind)));
}

InstructionClass classOf(const CodeLine& instruction, ImageKind kind) {
    const Family* family = familyOf(instruction, kind);
    return family ? family->kind : kind == ImageKind::Cubin || kind == ImageKind::Ptx ? Vector : Other;
}

std::string hintFor(const CodeLine& instruction, ImageKind kind) {
    if (instruction.spill != Spill::None)
        return instruction.spill == Spill::Store ? msg("A spill: puts a value aside, since the registers are full.")
                                                 : msg("A reload: fetches a value that was spilled.");
    const Family* family = familyOf(instruction, kind);
    return family ? msg(family->hint) : "";
}

} // namespace fatline
