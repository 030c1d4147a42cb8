#include "app/gui/models/preview.h"
#include "app/gui/models/qt_text.h"

namespace fatline::gui {

Preview::Preview(const ProjectDocument& document, JobBoard& board) : m_document(document), m_board(board) {
    m_delay.setSingleShot(true);
    m_delay.callOnTimeout(this, &Preview::refresh);
    connect(&document, &ProjectDocument::opened, this, [this] {
        m_untrusted.clear();
        watchInputs({});
    });
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout(this, &Preview::isWaiting);
    connect(&m_inputs, &QFileSystemWatcher::fileChanged, this, [this] { m_delay.start(300); });
    connect(&document, &ProjectDocument::changed, this, &Preview::followEdit);
}

void Preview::followEdit() {
    // A lone edit is planned at once. Keystrokes count as one edit, and wait for a pause.
    const bool isLone = m_burst.hasExpired();
    m_burst.setRemainingTime(300);
    if (isLone || !m_delay.isActive())
        m_board.noteEdit();
    m_work.drop();
    if (isLone)
        refresh();
    else
        m_delay.start(150);
}

void Preview::watchInputs(const Plan& plan) {
    m_patience.stop();
    // A file that an editor has replaced is no longer watched, so all are added anew.
    if (const QStringList watched = m_inputs.files(); !watched.isEmpty())
        m_inputs.removePaths(watched);
    if (plan.cmake && !plan.cmake->inputs.empty())
        m_inputs.addPaths(toQtList(plan.cmake->inputs));
}

void Preview::setBuilding(bool building) {
    m_isBuilding = building;
    if (!building)
        refresh();
}

void Preview::refresh() {
    m_delay.stop();
    if (!m_document.isOpen())
        return m_work.drop();
    if (m_document.project().isCMake() && !m_isBuilding)
        m_patience.start(1000);
    m_work.run([this, snapshot = m_document.snapshot(), explains = !m_isBuilding](const Background::Link& link) {
        session::ProjectRequest request = snapshot.request(link.stop());
        const auto show = [&](session::Detail detail) {
            request.examinesHeaders = detail == session::Detail::Origins;
            const SharedPlan plan = shareLarge(session::plan(request, detail, link.stop()));
            const bool isRefused =
                !plan->diagnostics.empty() && plan->diagnostics.front().code == session::untrustedCode;
            link.post([this, plan, detail, untrusted = isRefused ? session::trustOf(request).untrusted : Risks()] {
                m_untrusted = untrusted;
                if (detail == session::Detail::Commands)
                    watchInputs(*plan);
                m_board.setPlan(plan, detail == session::Detail::Origins);
                emit planned();
            });
            return plan;
        };
        const SharedPlan plan = show(session::Detail::Commands);
        if (link.stop().stop_requested())
            return;
        if (explains) {
            StaleJobs stale;
            for (const StaleJob& job : session::explain(*plan))
                stale.emplace(job.id, job);
            link.post([this, shared = shareLarge(std::move(stale))] {
                if (!m_isBuilding)
                    m_board.setStale(shared);
            });
        }
        if (!link.stop().stop_requested() && !plan->graph.jobs().empty())
            show(session::Detail::Origins);
    });
}

} // namespace fatline::gui
