#pragma once

#include "core/project/target_settings.h"
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

namespace fatline {

/// The nodes that Slurm has given to the job in which this process runs.
struct Allocation {
    std::vector<unsigned> cpusOfNodes;
    uint64_t memoryOfNode = 0; ///< on the node that has least; 0 if Slurm does not say
    bool isOnlyThisNode = false;
    /// This process is itself a step, as under `srun --pty bash`, and so holds what further steps would wait for.
    bool isHeldByStep = false;
};

bool isInAllocation();

inline bool usesSlurm(RunOn runOn, bool inAllocation) {
    return runOn == RunOn::Slurm || (runOn == RunOn::Auto && inAllocation);
}

/// None outside an allocation.
std::optional<Allocation> currentAllocation(std::stop_token stop = {});

/// "72(x2),36" gives 72, 72 and 36. Empty if it is not such a list.
std::vector<unsigned> parseCpusOfNodes(std::string_view text);

} // namespace fatline
