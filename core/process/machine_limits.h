#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <string>

namespace fatline {

struct MachineLimits {
    unsigned cores = 1;                                     ///< within the CPU affinity and the control group's quota
    uint64_t memory = std::numeric_limits<uint64_t>::max(); ///< bytes that new processes can take now
};

/// `root` is put before /proc and /sys.
MachineLimits machineLimits(const std::string& root = {});

/// Environment variables that make a compiler faster on this system and change none of its results.
std::map<std::string, std::string> compilerTuning(bool isLlvm = true);

} // namespace fatline
