#include "core/build/slurm/slurm.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MathExtras.h>

namespace fatline {
namespace {

/// Each is a job in a queue that others wait in too.
constexpr unsigned seatsWithoutAllocation = 16;

/// Each srun takes several threads and ports of this computer.
constexpr unsigned mostSeats = 256;

/// salloc and sbatch pass their options on in these. A step that asks for no GPU is refused with some of them.
const Strings gpuVariables{
    "SLURM_NTASKS_PER_GPU", "SLURM_NTASKS_PER_TRES", "SLURM_CPUS_PER_GPU",    "SLURM_MEM_PER_GPU",
    "SLURM_GPUS",           "SLURM_GPUS_PER_NODE",   "SLURM_GPUS_PER_SOCKET", "SLURM_GPUS_PER_TASK",
    "SLURM_GPU_BIND",       "SLURM_GPU_FREQ",        "SLURM_TRES_PER_TASK",   "SLURM_TRES_BIND"};

/// One seat for each CPU, dealt to the nodes in turn.
std::vector<size_t> dealSeats(const std::vector<unsigned>& cpusOfNodes, unsigned limit) {
    std::vector<size_t> nodeOfSeat;
    const unsigned rounds = std::min(limit, *llvm::max_element(cpusOfNodes));
    for (unsigned round = 0; round < rounds; ++round)
        for (const auto& [node, cpus] : llvm::enumerate(cpusOfNodes))
            if (round < cpus && nodeOfSeat.size() < limit)
                nodeOfSeat.push_back(node);
    return nodeOfSeat;
}

} // namespace

Slurm::Slurm(std::optional<Allocation> allocation, unsigned limit, std::string name, std::stop_token stop,
             std::string seatFolder)
    : m_allocation(std::move(allocation)), m_name(std::move(name)), m_stop(std::move(stop)),
      m_seatFolder(std::move(seatFolder)),
      m_nodeOfSeat(
          dealSeats(m_allocation ? m_allocation->cpusOfNodes : std::vector{limit ? limit : seatsWithoutAllocation},
                    limit ? std::min(limit, mostSeats) : mostSeats)) {
    for (size_t seat = 0; seat < m_nodeOfSeat.size(); ++seat)
        m_freeSeats.insert(seat);
}

Slurm::~Slurm() {
    // srun cancels its own job, but may have been ended before a busy controller answered.
    if (m_stoppedAnSrun && !m_allocation)
        std::ignore = runProcess({{"scancel", "--quiet", "--name=" + m_name}});
}

Strings Slurm::srunCommand(const SlurmStep& step, size_t node) const {
    unsigned cores = step.cores;
    uint64_t memory = step.memory;
    Strings command{"srun",         "--job-name=" + m_name, "--nodes=1",   "--ntasks=1",
                    "--export=ALL", "--mpi=none",           "--input=none"};
    if (m_allocation) {
        // A step that asks for more than the allocation has would wait for ever.
        cores = std::min(cores, *llvm::min_element(m_allocation->cpusOfNodes));
        memory = std::min(memory, m_allocation->memoryOfNode);
        // Without these a step takes all the CPUs and GPUs of its node, and inherits a binding that was meant for
        // others.
        llvm::append_values(command, "--exact", "--gres=none", "--cpu-bind=none", "--ntasks-per-node=1");
        // Slurm does not spread steps that overlap.
        if (m_allocation->isHeldByStep)
            llvm::append_values(command, "--overlap", "--relative=" + std::to_string(node));
    }
    command.push_back("--cpus-per-task=" + std::to_string(cores));
    command.push_back("--mem=" + std::to_string(llvm::divideCeil(memory, uint64_t{1} << 20)) + "M");
    llvm::append_range(command, step.srunArguments);
    llvm::append_range(command, step.command);
    return command;
}

Slurm::Seat::Seat(Slurm& slurm) : m_slurm(slurm) {
    std::unique_lock lock(slurm.m_mutex);
    // Another process does not tell when it frees one.
    constexpr std::chrono::milliseconds pause(50);
    while (!slurm.m_freed.wait_for(lock, slurm.m_stop, pause, [&] { return tryTake(); }) &&
           !slurm.m_stop.stop_requested()) {
    }
}

bool Slurm::Seat::tryTake() {
    for (const size_t seat : m_slurm.m_freeSeats) {
        if (!m_slurm.m_seatFolder.empty()) {
            std::optional<FileLock> lock = FileLock::tryAcquire(m_slurm.m_seatFolder + "/seat-" + std::to_string(seat));
            if (!lock)
                continue;
            m_lock.emplace(std::move(*lock));
        }
        m_number = m_slurm.m_freeSeats.extract(seat).value();
        return true;
    }
    return false;
}

Slurm::Seat::~Seat() {
    const std::scoped_lock lock(m_slurm.m_mutex);
    if (m_number)
        m_slurm.m_freeSeats.insert(*m_number);
    m_slurm.m_freed.notify_one();
}

Result<ProcessResult> Slurm::Seat::run(const SlurmStep& step) const {
    if (!m_number)
        return ProcessResult{.stopped = true};
    const Command srun{.arguments = m_slurm.srunCommand(step, m_slurm.m_nodeOfSeat[*m_number]),
                       .withoutVariables = m_slurm.m_allocation ? gpuVariables : Strings()};
    Result<ProcessResult> result = runProcess(srun, {m_slurm.m_stop});
    if (result && result->stopped)
        m_slurm.m_stoppedAnSrun = true;
    return result;
}

} // namespace fatline
