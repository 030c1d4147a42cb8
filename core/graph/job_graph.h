#pragma once

#include "core/graph/job.h"

#include <unordered_map>

namespace fatline {

class JobGraph {
public:
    JobGraph() = default;

    /// Each job must follow those that make its inputs; `needs` is derived from them.
    explicit JobGraph(std::vector<Job> jobs);

    const std::vector<Job>& jobs() const { return m_jobs; }
    const Job* find(const std::string& id) const;

    /// States what a planner must bring about, whatever a driver has said. A graph from a record need not have it.
    void assertIsRunnable() const;

private:
    std::vector<Job> m_jobs;
    std::unordered_map<std::string, size_t> m_indexOfId;
};

} // namespace fatline
