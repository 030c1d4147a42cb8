#include "core/build/schedule.h"

#include <limits>

namespace fatline {

Schedule::Schedule(const std::vector<Task>& tasks) : m_nodes(tasks.size()) {
    for (size_t index = tasks.size(); index-- > 0;) {
        Node& node = m_nodes[index];
        node.needs = tasks[index].needs;
        node.unfinishedNeeds = node.needs.size();
        node.isWanted = !tasks[index].onDemand;
        node.priority = node.isWanted ? node.priority + tasks[index].milliseconds : std::numeric_limits<int>::max();
        for (const size_t need : node.needs) {
            m_nodes[need].followers.push_back(index);
            m_nodes[need].priority = std::max(m_nodes[need].priority, node.priority);
        }
        offer(index);
    }
}

void Schedule::offer(size_t task) {
    const Node& node = m_nodes[task];
    if (node.isWanted && node.unfinishedNeeds == 0)
        m_ready.emplace(-node.priority, task);
}

std::optional<size_t> Schedule::next() {
    if (m_ready.empty())
        return std::nullopt;
    ++m_handedOut;
    return m_ready.extract(m_ready.begin()).value().second;
}

void Schedule::finish(size_t task) {
    --m_handedOut;
    m_nodes[task].isFinished = true;
    for (const size_t follower : m_nodes[task].followers) {
        --m_nodes[follower].unfinishedNeeds;
        offer(follower);
    }
}

void Schedule::want(size_t task) {
    if (m_nodes[task].isWanted)
        return;
    m_nodes[task].isWanted = true;
    offer(task);
    for (const size_t need : m_nodes[task].needs)
        want(need);
}

void Schedule::postpone(size_t task, size_t awaited) {
    --m_handedOut;
    if (!isFinished(awaited)) {
        ++m_nodes[task].unfinishedNeeds;
        m_nodes[awaited].followers.push_back(task);
        want(awaited);
    }
    offer(task);
}

} // namespace fatline
