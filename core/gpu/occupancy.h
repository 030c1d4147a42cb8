#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace fatline {

struct ResourceUse {
    uint32_t blockSize = 0;
    uint32_t registers = 0;
    uint32_t scalarRegisters = 0;
    uint32_t sharedBytes = 0; ///< without what NVIDIA's driver reserves
    uint32_t waveSize = 0;
    bool computeUnitMode = false;
};

/// How many waves can be resident at once: on one SIMD for AMD, on one SM for NVIDIA.
struct Occupancy {
    enum class Limit { None, Registers, ScalarRegisters, SharedMemory, BlockSize };

    uint32_t waves = 0;
    uint32_t maxWaves = 0;
    uint32_t blockSize = 0; ///< that it was worked out for
    Limit limit = Limit::None;

    uint32_t percent() const { return (waves * 100 + maxWaves / 2) / maxWaves; }
    bool operator==(const Occupancy&) const = default;
};

/// "shared-memory"; empty for none.
std::string_view name(Occupancy::Limit limit);

/// For people: "shared memory".
std::string describe(Occupancy::Limit limit);

/// None for a processor whose resources are not known. `arch` may have features or a suffix.
std::optional<Occupancy> occupancyOf(std::string_view arch, const ResourceUse& use);

} // namespace fatline
