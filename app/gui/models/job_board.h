#pragma once

#include "core/build/build_event.h"
#include "core/graph/plan.h"

#include <QDateTime>
#include <QObject>
#include <QTimer>

namespace fatline::gui {

using SharedPlan = std::shared_ptr<const Plan>;
using StaleJobs = std::unordered_map<std::string, StaleJob>; ///< by ID

/// From the least to the most worth showing, so that a group of jobs takes the greatest.
enum class Mark { Unknown, UpToDate, Cached, Ran, WillRun, Skipped, Warned, Running, Failed };

struct JobFilter {
    /// Words that must all occur in a job's description. "setting:KEY" keeps the jobs that this setting reaches, and
    /// "overridden:KEY" those where a later argument wins over it.
    QString text;
    bool onlyNextBuild = false;
    bool onlyChanged = false;

    bool operator==(const JobFilter&) const = default;
};

/// What one build did, or has done so far.
struct BuildRun {
    SharedPlan plan = std::make_shared<const Plan>();
    std::unordered_map<std::string, BuildEvent> events; ///< each job's last, by ID
    bool didWork = false;                               ///< whether any job was run or taken from the cache
    QDateTime started;
    std::map<std::string, std::string> workingFolders; ///< by job, where it is not the plan's

    void add(BuildEvent event);
    const BuildEvent* eventOf(const std::string& id) const;
};

/// The plan and the state of its jobs, which the graph, the commands and the timeline all show.
class JobBoard : public QObject {
    Q_OBJECT

public:
    JobBoard();
    void clear();

    const Plan& plan() const { return *m_plan; }
    const SharedPlan& sharedPlan() const { return m_plan; }
    const std::vector<Job>& jobs() const { return m_plan->graph.jobs(); }
    void setPlan(SharedPlan plan, bool isTraced = false);
    /// From the last plan that traced origins, so that it does not flicker while the next is traced.
    const std::vector<SettingReach>& reach() const { return m_traced->reach; }
    /// Whether that plan is the current one.
    bool isTraced() const { return m_traced == m_plan; }

    /// The plan that is shown becomes the one that later plans are compared with.
    void noteEdit();
    enum class Since { LastEdit, LastBuild };
    void compareSince(Since since);
    Since since() const { return m_since; }
    /// The job as it was then; null if it is new. The job itself if there is nothing to compare.
    const Job* before(const Job& job) const;
    bool hasChanged(const Job& job) const;

    void setStale(std::shared_ptr<const StaleJobs> jobs);
    /// Why the next build will run it; null if it will not, or that is not known yet.
    const StaleJob* staleness(const Job& job) const;
    std::optional<size_t> staleCount() const;

    void beginBuild();
    void forgetBuilds();
    /// Shows a build that is over, in place of a project's plan.
    void showFinished(BuildRun build);
    /// A build from before the project was opened, which counts until one here has work to do.
    void recall(BuildRun build);
    const BuildRun& lastBuild() const { return m_build; }
    void setBuiltPlan(SharedPlan plan) { m_build.plan = std::move(plan); }
    void record(BuildEvent event);
    /// The job's last event in the last build, or null.
    const BuildEvent* lastEvent(const std::string& id) const { return m_build.eventOf(id); }
    /// The last build that had anything to do.
    const BuildRun& lastWork() const { return m_build.didWork ? m_build : m_earlierWork; }
    Mark markOf(const Job& job) const;

    /// The job that Fatline starts in order to run this step: itself, unless it runs inside another tool.
    const Job& outermost(const Job& job) const;

    const JobFilter& filter() const { return m_filter; }
    void setFilter(const JobFilter& filter);
    /// Indices into jobs() of those that pass the filter.
    const std::vector<int>& shownJobs() const { return m_shown; }

    const Job* selected() const { return m_plan->graph.find(m_selected); }
    void select(const std::string& id);

signals:
    /// The plan or the filter. Pointers to jobs and their indices are no longer valid.
    void jobsChanged();
    /// At most a few times a second.
    void statesChanged();
    void selectionChanged();

private:
    void refilter();

    SharedPlan m_plan, m_traced, m_before;
    std::shared_ptr<const StaleJobs> m_stale;
    BuildRun m_build, m_earlierWork;
    JobFilter m_filter;
    Since m_since = Since::LastEdit;
    std::vector<int> m_shown;
    std::string m_selected;
    QTimer m_throttle;
};

} // namespace fatline::gui
