#include "app/gui/models/early_problems.h"

#include "core/diagnostics/explain.h"
#include "core/diagnostics/merge.h"

namespace fatline::gui {

EarlyProblems::EarlyProblems(const JobBoard& board) : m_board(board) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(500);
    m_delay.callOnTimeout(this, &EarlyProblems::merge);
}

void EarlyProblems::note(const BuildEvent& event) {
    if (event.status == JobStatus::Running || event.status == JobStatus::Skipped ||
        event.status == JobStatus::Cancelled)
        return;
    m_finishedJobs.insert(event.id);
    llvm::append_range(m_diagnostics, event.diagnostics);
    if (!event.diagnostics.empty() && !m_delay.isActive())
        m_delay.start();
}

void EarlyProblems::clear() {
    m_delay.stop();
    m_work.drop();
    m_diagnostics.clear();
    m_finishedJobs.clear();
}

void EarlyProblems::merge() {
    if (m_work.isBusy())
        return m_delay.start();
    m_work.start(
        [plan = m_board.lastBuild().plan, diagnostics = m_diagnostics, finished = m_finishedJobs](std::stop_token) {
            Diagnostics merged = mergeDiagnostics(diagnostics, *plan, finished);
            explainDiagnostics(merged, *plan);
            return merged;
        },
        [this](const Diagnostics& merged) { emit found(merged); });
}

} // namespace fatline::gui
