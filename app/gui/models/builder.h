#pragma once

#include "app/gui/models/background.h"
#include "app/gui/models/job_board.h"
#include "app/gui/models/log_model.h"
#include "app/gui/models/project_document.h"
#include "core/session/live.h"
#include "core/session/run.h"

namespace fatline::gui {

/// Builds, runs and cleans the project as it is on disk, one thing at a time.
class Builder : public QObject {
    Q_OBJECT

public:
    enum class Activity { Idle, Building, Running, Cleaning, Configuring, Testing, Installing };

    struct Running {
        session::RunRequest request;
        bool isInTerminal = false;
    };
    struct Testing {};
    struct Installing {
        std::string prefix;
    };
    struct OneSource {
        std::string path;
    };
    /// What a build that succeeds goes on to do; or that it is to end with one source's object.
    using Purpose = std::variant<std::monostate, Running, Testing, Installing, OneSource>;

    Builder(const ProjectDocument& document, JobBoard& board);

    void build(const session::BuildChoices& choices, const Purpose& purpose = {});
    /// From an empty cache.
    void configureAfresh();
    void clean();
    void stop();

    Activity activity() const { return m_activity; }
    /// How many jobs have finished, and how many there are.
    std::pair<int, int> progress() const { return m_progress; }
    LogModel& buildLog() { return m_buildLog; }
    LogModel& programOutput() { return m_programOutput; }

signals:
    void activityChanged();
    /// All that the running build has found so far.
    void problemsFound(const fatline::Diagnostics& diagnostics);
    void built(const fatline::BuildResult& result);
    void ran(const fatline::session::RunResult& result);
    void tested(const fatline::TestResult& result);
    void finishedAfterBuild(const fatline::AfterBuildResult& result);
    /// The arguments with which `fatline` runs the program.
    void terminalWanted(const QStringList& arguments);
    /// One line for the status bar.
    void reported(const QString& summary);

private:
    void reset();
    void setActivity(Activity activity);
    void record(BuildEvent event);
    void finishBuild(const BuildResult& result);
    void goOn(const ProjectSnapshot& project, const Purpose& purpose);
    void test(const ProjectSnapshot& project);
    void install(const ProjectSnapshot& project, const std::string& prefix);
    void finishAfterBuild(const AfterBuildResult& result, const QString& summary);
    std::function<void(std::string_view)> logFrom(const Background::Link& link);
    void run(ProjectSnapshot project, const Running& running);
    void finishRun(const session::RunResult& result);

    const ProjectDocument& m_document;
    JobBoard& m_board;
    Activity m_activity = Activity::Idle;
    bool m_stopWanted = false;
    std::pair<int, int> m_progress;
    LogModel m_buildLog, m_programOutput;
    Background m_work;
};

} // namespace fatline::gui
