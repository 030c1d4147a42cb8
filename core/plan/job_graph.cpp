#include "core/plan/job_graph.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {

JobGraph::JobGraph(std::vector<Job> jobs) : m_jobs(std::move(jobs)) {
    std::unordered_map<std::string_view, const Job*> makers;
    for (Job& job : m_jobs) {
        m_indexOfId.emplace(job.id, m_indexOfId.size());
        job.needs.clear();
        for (const std::string& input : job.inputs)
            if (const auto maker = makers.find(input); maker != makers.end())
                job.needs.push_back(maker->second->id);
        llvm::sort(job.needs);
        job.needs.erase(llvm::unique(job.needs), job.needs.end());
        // A tool follows its inner steps, so what comes later needs the tool.
        for (const std::string& output : job.outputs)
            makers[output] = &job;
    }
}

const Job* JobGraph::find(const std::string& id) const {
    const auto found = m_indexOfId.find(id);
    return found == m_indexOfId.end() ? nullptr : &m_jobs[found->second];
}

} // namespace fatline
