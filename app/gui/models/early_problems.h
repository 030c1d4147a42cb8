#pragma once

#include "app/gui/models/background.h"
#include "app/gui/models/job_board.h"

#include <QTimer>

#include <set>

namespace fatline::gui {

/// The problems of a build that is still running, merged and explained as they will be at its end.
class EarlyProblems : public QObject {
    Q_OBJECT
public:
    explicit EarlyProblems(const JobBoard& board);

    void note(const BuildEvent& event);
    /// Nothing more is reported of what was noted.
    void clear();

signals:
    void found(const fatline::Diagnostics& diagnostics);

private:
    void merge();

    const JobBoard& m_board;
    Diagnostics m_diagnostics;
    std::set<std::string> m_finishedJobs;
    QTimer m_delay;
    Background m_work;
};

} // namespace fatline::gui
