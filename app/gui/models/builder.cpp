#include "app/gui/models/builder.h"

#include "app/gui/models/job_text.h"
#include "app/gui/models/qt_text.h"

#include <QSemaphore>

namespace fatline::gui {

Builder::Builder(const ProjectDocument& document, JobBoard& board) : m_document(document), m_board(board) {
    connect(&document, &ProjectDocument::opened, this, &Builder::reset);
    connect(&m_problems, &EarlyProblems::found, this, &Builder::problemsFound);
}

void Builder::reset() {
    m_work.drop();
    m_problems.clear();
    m_buildLog.clear();
    m_programOutput.clear();
    setActivity(Activity::Idle);
}

void Builder::setActivity(Activity activity) {
    if (std::exchange(m_activity, activity) != activity)
        emit activityChanged();
}

void Builder::stop() {
    m_stopWanted = true;
    m_work.requestStop();
}

void Builder::build(const BuildOptions& options, const std::optional<session::RunRequest>& thenRun) {
    m_stopWanted = false;
    m_progress = {};
    m_buildLog.clear();
    m_board.beginBuild();
    setActivity(Activity::Building);
    emit reported(tr("Building…"));

    const ProjectSnapshot shown = m_document.snapshot();
    m_work.run([this, shown, options, thenRun](const Background::Link& link) {
        const auto onPlan = [&](const Plan& plan) {
            link.post([this, shown, shared = shareLarge(plan)] {
                m_board.setBuiltPlan(shared);
                if (m_document.snapshot().plansLike(shown))
                    m_board.setPlan(shared);
            });
        };
        const auto onEvent = [&](const BuildEvent& event) {
            link.post([this, copy = event]() mutable { record(std::move(copy)); });
        };
        BuildOptions own = options;
        own.onWait = [&] { link.post([this] { emit reported(tr("Waiting for another build of this project…")); }); };
        session::ProjectRequest request = shown.request(link.stop());
        request.unsavedText.reset();
        const BuildResult result = session::build(request, own, {onPlan, onEvent}, link.stop());
        link.post([this, result, selection = request.selection, thenRun] {
            finishBuild(result);
            if (result.ok && thenRun && !m_stopWanted)
                run(selection, *thenRun);
            else
                setActivity(Activity::Idle);
        });
    });
}

void Builder::record(BuildEvent event) {
    if (event.parent.empty())
        m_progress = {event.finishedJobs, event.totalJobs};
    if (event.status != JobStatus::Running && (event.status != JobStatus::UpToDate || !event.output.empty())) {
        m_buildLog.append("[" + std::to_string(event.finishedJobs) + "/" + std::to_string(event.totalJobs) + "] " +
                          std::string(name(event.status)) + " " + event.id + "\n");
        // The board keeps the start of it, for the job's own panel.
        std::string output = std::exchange(event.output, event.output.substr(0, 1 << 20));
        const bool endsLine = output.empty() || output.ends_with('\n');
        m_buildLog.append(std::move(output));
        m_buildLog.append(endsLine ? "" : "\n");
    }
    m_problems.note(event);
    m_board.record(std::move(event));
}

void Builder::finishBuild(const BuildResult& result) {
    m_problems.clear();
    const QString summary = JobText::summary(m_board.lastBuild(), result);
    m_buildLog.append(summary.toStdString() + "\n");
    emit reported(summary);
    emit built(result);
}

void Builder::run(const Selection& selection, const session::RunRequest& request) {
    const SharedPlan plan = m_board.lastBuild().plan;
    const Result<PlannedTarget> target = session::runnableTarget(*plan, selection);
    if (!target) {
        setActivity(Activity::Idle);
        emit reported(toQt(target.error().message));
        emit ran({.exitCode = 1, .diagnostics = {target.error()}});
        return;
    }
    m_programOutput.clear();
    setActivity(Activity::Running);
    emit reported(tr("Running %1…").arg(toQt(target->settings.name)));
    m_work.run([this, plan, target = *target, request](const Background::Link& link) {
        // A program that prints faster than the window can take it is made to wait, as it would be by a terminal.
        const auto room = std::make_shared<QSemaphore>(16);
        const auto onOutput = [&](Stream, std::string_view bytes) {
            while (!room->tryAcquire(1, 20))
                if (link.stop().stop_requested())
                    return;
            link.post([this, room, copy = std::string(bytes)]() mutable {
                m_programOutput.append(std::move(copy));
                room->release();
            });
        };
        const session::RunResult result = session::run(*plan, target, request, {link.stop(), onOutput});
        link.post([this, result] { finishRun(result); });
    });
}

void Builder::finishRun(const session::RunResult& result) {
    QStringList summary{result.stopped ? tr("The program was stopped")
                                       : tr("The program ended with exit status %1").arg(result.exitCode)};
    for (const Diagnostic& diagnostic : result.diagnostics)
        summary << toQt(diagnostic.message);
    m_programOutput.append("\n" + summary.join('\n').toStdString() + "\n");
    setActivity(Activity::Idle);
    emit reported(dotted(summary));
    emit ran(result);
}

void Builder::clean() {
    setActivity(Activity::Cleaning);
    m_work.start([folder = m_document.folder().toStdString()](std::stop_token) { return session::clean(folder); },
                 [this](const Result<size_t>& removed) {
                     m_board.forgetBuilds();
                     setActivity(Activity::Idle);
                     emit reported(removed ? tr("Files removed: %1").arg(*removed) : toQt(removed.error().message));
                 });
}

} // namespace fatline::gui
