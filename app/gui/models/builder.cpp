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

void Builder::build(const BuildOptions& options, const Purpose& purpose) {
    m_stopWanted = false;
    m_progress = {};
    m_buildLog.clear();
    m_board.beginBuild();
    setActivity(Activity::Building);
    emit reported(tr("Building…"));

    const ProjectSnapshot shown = m_document.snapshot();
    m_work.run([this, shown, options, purpose](const Background::Link& link) {
        const auto onPlan = [&](const Plan& plan) {
            link.post([this, shown, shared = shareLarge(plan)] {
                m_board.setBuiltPlan(shared);
                // CMake's plain build may leave out targets that the preview shows.
                if (!shared->cmake && m_document.snapshot().plansLike(shown))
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
        if (const auto* source = std::get_if<OneSource>(&purpose))
            request.selection.target = source->path;
        const BuildResult result = session::build(request, own, {onPlan, onEvent, logFrom(link)}, link.stop());
        link.post([this, result, request, purpose] {
            finishBuild(result);
            goOn(request, result.ok && !m_stopWanted ? purpose : Purpose());
        });
    });
}

std::function<void(std::string_view)> Builder::logFrom(const Background::Link& link) {
    return [this, link](std::string_view text) {
        link.post([this, copy = std::string(text)]() mutable { m_buildLog.append(std::move(copy)); });
    };
}

void Builder::goOn(const session::ProjectRequest& request, const Purpose& purpose) {
    if (const auto* program = std::get_if<session::RunRequest>(&purpose))
        run(request.selection, *program);
    else if (const auto* installing = std::get_if<Installing>(&purpose))
        install(request, installing->prefix);
    else if (std::holds_alternative<Testing>(purpose))
        test(request);
    else
        setActivity(Activity::Idle);
}

void Builder::configureAfresh() {
    m_buildLog.clear();
    setActivity(Activity::Configuring);
    emit reported(tr("Configuring…"));
    m_work.run([this, snapshot = m_document.snapshot()](const Background::Link& link) {
        const Plan plan = session::configure(snapshot.request(link.stop()), true, logFrom(link), link.stop());
        link.post([this, failed = hasErrors(plan.diagnostics)] {
            setActivity(Activity::Idle);
            emit reported(failed ? tr("CMake could not configure the project") : tr("Configured"));
        });
    });
}

void Builder::test(const session::ProjectRequest& request) {
    setActivity(Activity::Testing);
    emit reported(tr("Testing…"));
    m_work.run([this, request](const Background::Link& link) {
        const auto onResult = [&](const TestResult& each) { link.post([this, each] { emit tested(each); }); };
        link.post([this, result = session::test(request, {.onResult = onResult}, link.stop())] {
            const auto count = [&](TestStatus status) {
                return std::ranges::count(result.tests, status, &TestResult::status);
            };
            finishAfterBuild(result, tr("Tests: %1 passed, %2 failed, %3 skipped")
                                         .arg(count(TestStatus::Passed))
                                         .arg(count(TestStatus::Failed))
                                         .arg(count(TestStatus::Skipped)));
        });
    });
}

void Builder::install(const session::ProjectRequest& request, const std::string& prefix) {
    setActivity(Activity::Installing);
    emit reported(tr("Installing…"));
    m_work.start([request, prefix](std::stop_token stop) { return session::install(request, prefix, stop); },
                 [this](const AfterBuildResult& result) {
                     for (const std::string& file : result.installedFiles)
                         m_buildLog.append(file + "\n");
                     finishAfterBuild(result, result.ok ? tr("Files installed: %1").arg(result.installedFiles.size())
                                                        : tr("The installation failed"));
                 });
}

void Builder::finishAfterBuild(const AfterBuildResult& result, const QString& summary) {
    m_buildLog.append(summary.toStdString() + "\n");
    setActivity(Activity::Idle);
    emit reported(summary);
    emit finishedAfterBuild(result);
}

void Builder::record(BuildEvent event) {
    if (event.parent.empty() && event.totalJobs > 0)
        m_progress = {event.finishedJobs, event.totalJobs};
    if (event.status != JobStatus::Running && (event.status != JobStatus::UpToDate || !event.output.empty())) {
        m_buildLog.append("[" + std::to_string(m_progress.first) + "/" + std::to_string(m_progress.second) + "] " +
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
