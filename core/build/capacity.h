#pragma once

#include "core/process/file_lock.h"

#include <llvm/Support/Jobserver.h>

#include <condition_variable>
#include <mutex>
#include <vector>

namespace fatline {

struct Demand {
    unsigned cores = 1;
    uint64_t memory = 0;
};

/// The cores and the memory that running jobs share, and the tokens of make's jobserver if there is one.
class Capacity {
public:
    /// Without a jobserver, the processes that name the same `slotFolder` share the cores, by a lock file for each.
    Capacity(unsigned cores, uint64_t memory, std::string slotFolder = {});

    /// A share, held while the object lives.
    class Lease {
    public:
        /// Waits its turn, then until the demand fits or nothing else runs. It returns at once when stopped.
        Lease(Capacity& capacity, Demand demand, std::stop_token stop);
        Lease(const Lease&) = delete;
        Lease& operator=(const Lease&) = delete;
        ~Lease();

    private:
        bool tryTakeSlot();

        Capacity& m_capacity;
        Demand m_demand;
        std::vector<llvm::JobSlot> m_tokens;
        std::vector<FileLock> m_slots;
    };

private:
    Demand m_total;
    Demand m_taken{0, 0};
    llvm::JobserverClient* m_jobserver;
    std::string m_slotFolder;
    std::mutex m_turn;
    std::mutex m_mutex;
    std::condition_variable_any m_released;
};

} // namespace fatline
