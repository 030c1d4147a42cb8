#pragma once

#include "app/gui/models/background.h"
#include "app/gui/models/job_board.h"
#include "app/gui/models/project_document.h"

#include <QDeadlineTimer>

namespace fatline::gui {

/// Keeps the board's plan in step with the document: first the commands, then what is stale, then the origins.
class Preview : public QObject {
    Q_OBJECT

public:
    Preview(const ProjectDocument& document, JobBoard& board);

    /// Plans again, since something outside the project file may have changed.
    void refresh();
    /// While a build runs, nothing can be said about the next one.
    void setBuilding(bool building);
    bool isBusy() const { return m_delay.isActive() || m_work.isBusy(); }

    /// What stopped the last plan from being made, because the person has not trusted it.
    const Risks& untrusted() const { return m_untrusted; }

signals:
    void planned();
    /// CMake has been at work for a while.
    void isWaiting();

private:
    void followEdit();
    void watchInputs(const Plan& plan);

    const ProjectDocument& m_document;
    JobBoard& m_board;
    Risks m_untrusted;
    bool m_isBuilding = false;
    QDeadlineTimer m_burst;
    QTimer m_delay, m_patience;
    PathWatch m_inputs{[this] { m_delay.start(100); }, PathWatch::Report::Changes};
    Background m_work;
};

} // namespace fatline::gui
