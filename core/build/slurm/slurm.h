#pragma once

#include "core/build/slurm/allocation.h"
#include "core/process/process.h"

#include "core/process/file_lock.h"
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <set>

namespace fatline {

struct SlurmStep {
    Strings command;
    unsigned cores = 1;
    uint64_t memory = 0;
    Strings srunArguments; ///< the user's, which win over Fatline's
};

/// Runs commands through srun: as steps of the allocation if there is one, or else each as a Slurm job of its own.
/// Thread-safe.
class Slurm {
public:
    /// `limit` is the most that may run at once; 0 leaves it to the allocation. `name` is what squeue shows, and must
    /// be unique among the user's jobs. The processes that name the same `seatFolder` share the seats.
    Slurm(std::optional<Allocation> allocation, unsigned limit, std::string name, std::stop_token stop,
          std::string seatFolder = {});
    Slurm(const Slurm&) = delete;
    Slurm& operator=(const Slurm&) = delete;
    ~Slurm();

    unsigned seats() const { return m_nodeOfSeat.size(); }
    bool hasAllocation() const { return m_allocation.has_value(); }

    /// The right to have one srun running, held while the object lives.
    class Seat {
    public:
        /// Waits for a free one. It returns at once when stopped.
        explicit Seat(Slurm& slurm);
        Seat(const Seat&) = delete;
        Seat& operator=(const Seat&) = delete;
        ~Seat();

        /// The result is srun's own, with its messages among the output.
        Result<ProcessResult> run(const SlurmStep& step) const;

    private:
        bool tryTake();

        Slurm& m_slurm;
        std::optional<size_t> m_number;
        std::optional<FileLock> m_lock;
    };

private:
    Strings srunCommand(const SlurmStep& step, size_t node) const;

    std::optional<Allocation> m_allocation;
    std::string m_name;
    std::stop_token m_stop;
    std::string m_seatFolder;
    std::vector<size_t> m_nodeOfSeat;
    std::atomic<bool> m_stoppedAnSrun = false;

    std::mutex m_mutex;
    std::condition_variable_any m_freed;
    std::set<size_t> m_freeSeats;
};

} // namespace fatline
