#include "app/gui/models/preview.h"
#include "app/gui/models/qt_text.h"
#include "core/session/live.h"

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
    m_inputs.watch(m_document.computer(), plan.cmake ? plan.cmake->inputs : Strings());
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
    m_work.run([this, project = m_document.snapshot(), explains = !m_isBuilding](const Background::Link& link) {
        const auto onPlan = [&](const SharedPlan& made, session::Detail detail, const Risks& untrusted) {
            link.post([this, plan = adoptLarge(made), detail, untrusted] {
                m_untrusted = untrusted;
                if (detail == session::Detail::Commands)
                    watchInputs(*plan);
                m_board.setPlan(plan, detail == session::Detail::Origins);
                emit planned();
            });
        };
        const auto onStale = [&](const std::vector<StaleJob>& jobs) {
            StaleJobs stale;
            for (const StaleJob& job : jobs)
                stale.emplace(job.id, job);
            link.post([this, shared = shareLarge(std::move(stale))] {
                if (!m_isBuilding)
                    m_board.setStale(shared);
            });
        };
        if (const Status done = project.ask<&session::preview>(explains, onPlan, onStale, link.stop()); !done)
            onPlan(std::make_shared<const Plan>(Plan{.folder = project.request.folder, .diagnostics = {done.error()}}),
                   session::Detail::Commands, {});
    });
}

} // namespace fatline::gui
