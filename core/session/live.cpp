#include "core/session/live.h"

#include "core/diagnostics/explain.h"
#include "core/diagnostics/merge.h"
#include "core/session/trust.h"
#include "core/support/byte_queue.h"

namespace fatline::session {
namespace {

class EarlyProblems {
public:
    explicit EarlyProblems(const std::function<void(const Diagnostics&)>& report)
        : m_merger([this, &report](const std::stop_token& stop) {
              while (pauseFor(std::chrono::milliseconds(500), stop))
                  mergeNews(report);
          }) {}

    void setPlan(PlanPointer plan) {
        const std::scoped_lock lock(m_mutex);
        m_plan = std::move(plan);
    }

    void note(const BuildEvent& event) {
        if (event.status == JobStatus::Running || event.status == JobStatus::Skipped ||
            event.status == JobStatus::Cancelled)
            return;
        const std::scoped_lock lock(m_mutex);
        m_finishedJobs.insert(event.id);
        llvm::append_range(m_diagnostics, event.diagnostics);
    }

private:
    void mergeNews(const std::function<void(const Diagnostics&)>& report) {
        std::unique_lock lock(m_mutex);
        if (!m_plan || std::exchange(m_merged, m_diagnostics.size()) == m_diagnostics.size())
            return;
        const auto [plan, diagnostics, finished] = std::tuple(m_plan, m_diagnostics, m_finishedJobs);
        lock.unlock();
        Diagnostics merged = mergeDiagnostics(diagnostics, *plan, finished);
        explainDiagnostics(merged, *plan);
        report(merged);
    }

    std::mutex m_mutex;
    PlanPointer m_plan;
    Diagnostics m_diagnostics;
    std::set<std::string> m_finishedJobs;
    size_t m_merged = 0;
    std::jthread m_merger;
};

} // namespace

Status preview(const ProjectRequest& request, bool explains,
               const std::function<void(const PlanPointer&, Detail, const Risks& untrusted)>& onPlan,
               const std::function<void(const std::vector<StaleJob>&)>& onStale, const std::stop_token& stop) {
    const auto show = [&](Detail detail) {
        ProjectRequest own = request;
        own.examinesHeaders = detail == Detail::Origins;
        auto made = std::make_shared<const Plan>(plan(own, detail, stop));
        const bool isRefused = !made->diagnostics.empty() && made->diagnostics.front().code == untrustedCode;
        if (!stop.stop_requested())
            onPlan(made, detail, isRefused ? trustOf(request, stop).untrusted : Risks());
        return made;
    };
    const PlanPointer commands = show(Detail::Commands);
    if (explains && !stop.stop_requested())
        onStale(explain(*commands));
    if (!stop.stop_requested() && !commands->graph.jobs().empty())
        show(Detail::Origins);
    return {};
}

BuildResult buildLive(const ProjectRequest& request, const BuildChoices& choices,
                      const std::function<void(const PlanPointer&)>& onPlan, const BuildListener& onEvent,
                      const TextSink& onOutput, const std::function<void()>& onWait,
                      const std::function<void(const Diagnostics&)>& onProblems, const std::stop_token& stop) {
    EarlyProblems problems(onProblems);
    const auto notePlan = [&](const Plan& plan) {
        const auto shared = std::make_shared<const Plan>(plan);
        problems.setPlan(shared);
        onPlan(shared);
    };
    const auto noteEvent = [&](const BuildEvent& event) {
        problems.note(event);
        onEvent(event);
    };
    return build(asSaved(request, stop), {choices.jobs, choices.keepGoing, choices.verifies, onWait},
                 {notePlan, noteEvent, onOutput}, stop);
}

Status configureAfresh(const ProjectRequest& request, const TextSink& onOutput, const std::stop_token& stop) {
    const Diagnostics found = configure(request, true, onOutput, stop).diagnostics;
    return hasErrors(found) ? *std::ranges::find(found, Severity::Error, &Diagnostic::severity) : Status();
}

AfterBuildResult testLive(const ProjectRequest& request, const std::function<void(const TestResult&)>& onResult,
                          const std::stop_token& stop) {
    return test(request, {.onResult = onResult}, stop);
}

} // namespace fatline::session
