#pragma once

#include "app/gui/models/job_board.h"

namespace fatline::gui {

/// When the jobs of the last build ran, and what they cost.
struct Timeline {
    using Duration = std::chrono::milliseconds;

    struct Span {
        const Job* job = nullptr;
        JobStatus status = JobStatus::Ran;
        unsigned worker = 0;
        Duration start{}, duration{};
        uint64_t peakMemory = 0;
        QString node;            ///< empty: the computer that builds
        bool isCritical = false; ///< on the longest chain of jobs that need one another
    };
    struct Total {
        QString name;
        int jobs = 0;
        Duration time{};
        uint64_t peakMemory = 0;
    };

    SharedPlan plan; ///< holds the jobs
    std::vector<Span> spans;
    unsigned workers = 0;
    Duration length{}, criticalPath{};
    uint64_t peakMemory = 0; ///< an upper bound: the greatest sum of the peaks of jobs that ran at once, anywhere
    std::vector<Total> byArch, byStage; ///< the most costly first
    std::vector<Total> byNode;          ///< likewise; empty unless a job went to a cluster
};

/// Jobs that are still running count as lasting until `now`, the time since the build began.
Timeline makeTimeline(const BuildRun& build, Timeline::Duration now = {});

/// In the Trace Event Format, for Perfetto and chrome://tracing.
QByteArray chromeTrace(const Timeline& timeline);

} // namespace fatline::gui
