#include "core/gpu/occupancy.h"

#include "core/gpu/target_id.h"
#include "core/support/message.h"

#include <llvm/Support/MathExtras.h>

namespace fatline {
namespace {

using Limit = Occupancy::Limit;
using llvm::alignTo;
using llvm::divideCeil;
using llvm::StringRef;

constexpr uint64_t kibi = 1024;

void limitTo(Occupancy& occupancy, uint64_t waves, Limit limit) {
    if (waves < occupancy.waves) {
        occupancy.waves = waves;
        occupancy.limit = limit;
    }
}

struct AmdUnit {
    uint32_t maxWaves;
    uint32_t registerPool; ///< on RDNA, for waves of 32
    uint32_t registerStep;
    uint32_t sharedKib;
    bool isRdna;
};

std::optional<AmdUnit> amdUnit(StringRef processor) {
    const auto startsWithAny = [&](std::initializer_list<StringRef> prefixes) {
        return llvm::any_of(prefixes, [&](StringRef prefix) { return processor.starts_with(prefix); });
    };
    if (processor == "gfx950")
        return AmdUnit{8, 512, 8, 160, false};
    if (startsWithAny({"gfx90a", "gfx94", "gfx9-4-generic"}))
        return AmdUnit{8, 512, 8, 64, false};
    if (startsWithAny({"gfx80", "gfx81", "gfx90", "gfx9-generic"}))
        return AmdUnit{10, 256, 4, 64, false};
    if (startsWithAny({"gfx101", "gfx10-1-generic"}))
        return AmdUnit{20, 1024, 8, 128, true};
    if (startsWithAny({"gfx1100", "gfx1101", "gfx1151", "gfx120", "gfx12-generic"}))
        return AmdUnit{16, 1536, 24, 128, true};
    if (startsWithAny({"gfx103", "gfx10-3-generic", "gfx110", "gfx115", "gfx11-generic"}))
        return AmdUnit{16, 1024, 16, 128, true};
    return std::nullopt;
}

Occupancy amdOccupancy(const AmdUnit& unit, const ResourceUse& use) {
    const uint64_t registerShare = unit.isRdna && use.waveSize == 64 ? 2 : 1;
    const uint64_t unitShare = unit.isRdna && use.computeUnitMode ? 2 : 1;
    const uint64_t simds = 4 / unitShare;
    const uint64_t blockWaves = divideCeil(use.blockSize, use.waveSize);
    const auto wavesOf = [&](uint64_t blocks) { return divideCeil(blocks * blockWaves, simds); };

    Occupancy occupancy{unit.maxWaves, unit.maxWaves, use.blockSize};
    const uint64_t barriers = blockWaves == 1 ? UINT32_MAX : (unit.isRdna ? 32 : 16) / unitShare;
    limitTo(occupancy, wavesOf(std::min(simds * unit.maxWaves / blockWaves, barriers)), Limit::BlockSize);
    limitTo(occupancy,
            unit.registerPool / registerShare /
                alignTo(std::max<uint64_t>(use.registers, 1), unit.registerStep / registerShare),
            Limit::Registers);
    const uint32_t scalars = use.scalarRegisters;
    if (!unit.isRdna)
        limitTo(occupancy, scalars <= 80 ? 10 : scalars <= 88 ? 9 : scalars <= 100 ? 8 : 7, Limit::ScalarRegisters);
    if (use.sharedBytes > 0)
        limitTo(occupancy, wavesOf(unit.sharedKib * kibi / unitShare / use.sharedBytes), Limit::SharedMemory);
    return occupancy;
}

struct Multiprocessor {
    int sm;
    uint32_t maxBlocks;
    uint32_t maxWarps;
    uint32_t sharedKib;
};

constexpr Multiprocessor multiprocessors[] = {
    {70, 32, 64, 96},   {72, 32, 64, 96},   {75, 16, 32, 64},   {80, 32, 64, 164},  {86, 16, 48, 100},
    {87, 16, 48, 164},  {89, 24, 48, 100},  {90, 32, 64, 228},  {100, 32, 64, 228}, {103, 32, 64, 228},
    {110, 24, 48, 228}, {120, 24, 48, 100}, {121, 24, 48, 100},
};

Occupancy nvidiaOccupancy(const Multiprocessor& unit, const ResourceUse& use) {
    constexpr uint64_t partitions = 4;
    constexpr uint64_t registersInPartition = 16384;
    const uint64_t blockWarps = divideCeil(use.blockSize, 32U);
    const uint64_t warpRegisters = alignTo(32 * std::max<uint64_t>(use.registers, 1), 256);
    const uint64_t blockShared =
        unit.sm >= 80 ? alignTo(use.sharedBytes + kibi, 128) : alignTo(uint64_t(use.sharedBytes), 256);

    Occupancy occupancy{unit.maxWarps, unit.maxWarps, use.blockSize};
    limitTo(occupancy, std::min<uint64_t>(unit.maxBlocks, unit.maxWarps / blockWarps) * blockWarps, Limit::BlockSize);
    limitTo(occupancy, partitions * (registersInPartition / warpRegisters) / blockWarps * blockWarps, Limit::Registers);
    if (blockShared > 0)
        limitTo(occupancy, unit.sharedKib * kibi / blockShared * blockWarps, Limit::SharedMemory);
    return occupancy;
}

} // namespace

std::string_view name(Limit limit) {
    constexpr std::array names{"", "registers", "scalar-registers", "shared-memory", "block-size"};
    return names.at(static_cast<size_t>(limit));
}

std::string describe(Limit limit) {
    constexpr std::array texts{msgLater("nothing"), msgLater("registers"), msgLater("scalar registers"),
                               msgLater("shared memory"), msgLater("block size")};
    return msg(texts.at(static_cast<size_t>(limit)));
}

std::optional<Occupancy> occupancyOf(std::string_view arch, const ResourceUse& use) {
    if (use.blockSize == 0 || use.waveSize == 0)
        return std::nullopt;
    if (const auto capability = computeCapability(arch)) {
        for (const Multiprocessor& unit : multiprocessors)
            if (unit.sm == capability->major * 10 + capability->minor)
                return nvidiaOccupancy(unit, use);
    } else if (const auto unit = amdUnit(StringRef(arch).split(':').first)) {
        return amdOccupancy(*unit, use);
    }
    return std::nullopt;
}

} // namespace fatline
