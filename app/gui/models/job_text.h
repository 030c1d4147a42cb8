#pragma once

#include "app/gui/models/job_board.h"

#include <QCoreApplication>

namespace fatline::gui {

/// How jobs are put into words, the same in every panel.
class JobText {
    Q_DECLARE_TR_FUNCTIONS(JobText)

public:
    static QString stage(Stage stage);
    static QString mark(Mark mark);
    static QString outlook(const StaleJob& stale);
    /// Its arch, "host", or "all" for a job that serves every arch.
    static QString side(const Job& job);
    /// The Slurm node that ran it, "Slurm" while that is not known, and empty for the computer that builds.
    static QString node(const BuildEvent& event);
    /// Its tool and what that makes: "clang → bc".
    static QString work(const Job& job);
    /// "Compile · main.hip · gfx90a".
    static QString title(const Job& job);
    /// What happened to it in the last build and what will in the next, a line each.
    static QString state(const JobBoard& board, const Job& job);
    /// "Built in 2.9 s · 4 ran · warnings: 2".
    static QString summary(const BuildRun& build, const BuildResult& result);
};

/// None for a job that serves every arch.
std::optional<Vendor> vendorOf(const Job& job);

/// A line that runs the job from any folder. For a step inside another tool, it runs that tool.
std::string pasteableCommand(const JobBoard& board, const Job& job);

} // namespace fatline::gui
