#include "core/build/capacity.h"

#include "core/process/environment.h"

namespace fatline {
namespace {

llvm::JobserverClient* jobserverOrNull() {
    // LLVM prints a warning if it is asked for one that is not there.
    const bool isOffered = environmentVariable("MAKEFLAGS").find("--jobserver-") != std::string::npos;
    return isOffered ? llvm::JobserverClient::getInstance() : nullptr;
}

} // namespace

Capacity::Capacity(unsigned cores, uint64_t memory) : m_total{cores, memory}, m_jobserver(jobserverOrNull()) {}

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

    // Only the first token is waited for: holding some while waiting for more could deadlock with make.
    while (capacity.m_jobserver && m_tokens.size() < m_demand.cores && !stop.stop_requested()) {
        if (llvm::JobSlot token = capacity.m_jobserver->tryAcquire(); token.isValid())
            m_tokens.push_back(std::move(token));
        else if (m_tokens.empty())
            capacity.m_released.wait_for(lock, std::chrono::milliseconds(10));
        else
            break;
    }
}

Capacity::Lease::~Lease() {
    const std::scoped_lock lock(m_capacity.m_mutex);
    for (llvm::JobSlot& token : m_tokens)
        m_capacity.m_jobserver->release(std::move(token));
    m_capacity.m_taken.cores -= m_demand.cores;
    m_capacity.m_taken.memory -= m_demand.memory;
    m_capacity.m_released.notify_all();
}

} // namespace fatline
