#include "core/build/capacity.h"

#include "core/process/jobserver.h"
#include "core/support/path.h"

namespace fatline {

Capacity::Capacity(unsigned cores, uint64_t memory, std::string slotFolder)
    : m_total{cores, memory}, m_jobserver(jobserverIsReachable() ? llvm::JobserverClient::getInstance() : nullptr),
      m_slotFolder(std::move(slotFolder)) {}

Capacity::Lease::Lease(Capacity& capacity, Demand demand, std::stop_token stop)
    : m_capacity(capacity), m_demand{std::min(demand.cores, capacity.m_total.cores), demand.memory} {
    // One asks at a time, or small jobs would keep a large one waiting.
    const std::scoped_lock turn(capacity.m_turn);
    std::unique_lock lock(capacity.m_mutex);
    Demand& taken = capacity.m_taken;
    capacity.m_released.wait(lock, stop, [&] {
        return taken.cores == 0 || (taken.cores + m_demand.cores <= capacity.m_total.cores &&
                                    taken.memory + m_demand.memory <= capacity.m_total.memory);
    });
    taken.cores += m_demand.cores;
    taken.memory += m_demand.memory;

    // Only the first slot is waited for: holding some while waiting for more could deadlock with make.
    for (unsigned held = 0; held < m_demand.cores && !stop.stop_requested();) {
        if (tryTakeSlot())
            ++held;
        else if (held == 0)
            capacity.m_released.wait_for(lock, std::chrono::milliseconds(2));
        else
            break;
    }
}

bool Capacity::Lease::tryTakeSlot() {
    if (m_capacity.m_jobserver) {
        llvm::JobSlot token = m_capacity.m_jobserver->tryAcquire();
        if (!token.isValid())
            return false;
        m_tokens.push_back(std::move(token));
        return true;
    }
    if (m_capacity.m_slotFolder.empty())
        return true;
    for (unsigned slot = 0; slot < m_capacity.m_total.cores; ++slot)
        if (auto lock = FileLock::tryAcquire(joinPath(m_capacity.m_slotFolder, std::to_string(slot)))) {
            m_slots.push_back(std::move(*lock));
            return true;
        }
    return false;
}

Capacity::Lease::~Lease() {
    const std::scoped_lock lock(m_capacity.m_mutex);
    for (llvm::JobSlot& token : m_tokens)
        m_capacity.m_jobserver->release(std::move(token));
    m_slots.clear();
    m_capacity.m_taken.cores -= m_demand.cores;
    m_capacity.m_taken.memory -= m_demand.memory;
    m_capacity.m_released.notify_all();
}

} // namespace fatline
