#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

namespace fatline {

struct Task {
    std::vector<size_t> needs; ///< earlier tasks
    int64_t milliseconds = 0;  ///< as expected
    bool onDemand = false;     ///< it starts only when a task waits for it
};

/// Hands out the tasks that may start, that with the longest chain of work behind it first. It knows no files, threads
/// or outcomes.
class Schedule {
public:
    explicit Schedule(const std::vector<Task>& tasks);

    std::optional<size_t> next();
    void finish(size_t task);

    /// Takes a task back until an on-demand one has finished, which then goes before all others.
    void postpone(size_t task, size_t awaited);

    /// Has an on-demand task run although none waits for it yet.
    void want(size_t task);

    bool isFinished(size_t task) const { return m_nodes[task].isFinished; }
    /// Nothing is handed out, and nothing more will be.
    bool isDone() const { return m_ready.empty() && m_handedOut == 0; }

private:
    struct Node {
        std::vector<size_t> needs;
        std::vector<size_t> followers;
        size_t unfinishedNeeds = 0;
        int64_t priority = 0;
        bool isWanted = false;
        bool isFinished = false;
    };

    void offer(size_t task);

    std::vector<Node> m_nodes;
    std::set<std::pair<int64_t, size_t>> m_ready;
    size_t m_handedOut = 0;
};

} // namespace fatline
