#include "core/graph/job_graph.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {

JobGraph::JobGraph(std::vector<Job> jobs) : m_jobs(std::move(jobs)) {
    std::unordered_map<std::string_view, const Job*> makers(m_jobs.size());
    m_indexOfId.reserve(m_jobs.size());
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

void JobGraph::assertIsRunnable() const {
    assert(m_indexOfId.size() == m_jobs.size() && "no two jobs have one id");
    for ([[maybe_unused]] const Job& job : m_jobs) {
        assert(!job.command.empty() && "a job has a tool");
        assert((job.parent.empty() || (find(job.parent) && find(job.parent) > &job)) &&
               "an inner step comes before the job that runs it");
        assert((!job.parent.empty() || !job.outputs.empty()) && "a job that is started makes a file");
    }
}

} // namespace fatline
