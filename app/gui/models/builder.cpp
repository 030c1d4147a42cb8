#include "app/gui/models/builder.h"

#include "app/gui/models/job_text.h"
#include "app/gui/models/qt_text.h"

#include <QSemaphore>

namespace fatline::gui {
namespace {

/// Each option is joined to its value, so that nothing is read as another.
QStringList runArguments(const QString& address, const Selection& selection, const session::RunRequest& request) {
    Strings words{"-C", address.toStdString(), "run", "--pause"};
    const auto add = [&](const std::string& option, const std::string& value) {
        if (!value.empty())
            words.push_back(option + "=" + value);
    };
    add("--profile", selection.profile);
    for (const std::string& arch : selection.archs)
        add("--arch", arch);
    add("--prefix", shellLine(request.prefix));
    add("--input", request.inputFile);
    add("--working-folder", request.workingFolder);
    for (const auto& [name, value] : request.environment)
        add("--env", name + "=" + value);
    // The name is the far end's, and the command runs here.
    if (!selection.target.starts_with('-'))
        words.push_back(selection.target);
    words.emplace_back("--");
    llvm::append_range(words, request.arguments);
    return toQtList(words);
}

} // namespace

Builder::Builder(const ProjectDocument& document, JobBoard& board) : m_document(document), m_board(board) {
    connect(&document, &ProjectDocument::opened, this, &Builder::reset);
}

void Builder::reset() {
    m_work.drop();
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

void Builder::build(const session::BuildChoices& choices, const Purpose& purpose) {
    m_stopWanted = false;
    m_progress = {};
    m_buildLog.clear();
    m_board.beginBuild();
    setActivity(Activity::Building);
    emit reported(tr("Building…"));

    const ProjectSnapshot shown = m_document.snapshot();
    m_work.run([this, shown, choices, purpose](const Background::Link& link) {
        const auto* source = std::get_if<OneSource>(&purpose);
        const auto onPlan = [&](const SharedPlan& plan) {
            link.post([this, shown, isWhole = !source, shared = adoptLarge(plan)] {
                m_board.setBuiltPlan(shared);
                // CMake's plain build may leave out targets that the preview shows.
                if (isWhole && !shared->cmake && m_document.snapshot().plansLike(shown))
                    m_board.setPlan(shared);
            });
        };
        const auto onEvent = [&](const BuildEvent& event) {
            link.post([this, copy = event]() mutable { record(std::move(copy)); });
        };
        const auto onWait = [&] {
            link.post([this] { emit reported(tr("Waiting for another build of this project…")); });
        };
        const auto onProblems = [&](const Diagnostics& found) {
            link.post([this, found] { emit problemsFound(found); });
        };
        ProjectSnapshot project = shown;
        if (source)
            project.request.selection.target = source->path;
        const BuildResult result =
            project.ask<&session::buildLive>(choices, onPlan, onEvent, logFrom(link), onWait, onProblems, link.stop());
        link.post([this, result, project, purpose] {
            finishBuild(result);
            goOn(project, result.ok && !m_stopWanted ? purpose : Purpose());
        });
    });
}

std::function<void(std::string_view)> Builder::logFrom(const Background::Link& link) {
    return [this, link](std::string_view text) {
        link.post([this, copy = std::string(text)]() mutable { m_buildLog.append(std::move(copy)); });
    };
}

void Builder::goOn(const ProjectSnapshot& project, const Purpose& purpose) {
    if (const auto* running = std::get_if<Running>(&purpose))
        run(project, *running);
    else if (const auto* installing = std::get_if<Installing>(&purpose))
        install(project, installing->prefix);
    else if (std::holds_alternative<Testing>(purpose))
        test(project);
    else
        setActivity(Activity::Idle);
}

void Builder::configureAfresh() {
    m_buildLog.clear();
    setActivity(Activity::Configuring);
    emit reported(tr("Configuring…"));
    m_work.run([this, project = m_document.snapshot()](const Background::Link& link) {
        link.post([this, failed = !project.ask<&session::configureAfresh>(logFrom(link), link.stop())] {
            setActivity(Activity::Idle);
            emit reported(failed ? tr("CMake could not configure the project") : tr("Configured"));
        });
    });
}

void Builder::test(const ProjectSnapshot& project) {
    setActivity(Activity::Testing);
    emit reported(tr("Testing…"));
    m_work.run([this, project](const Background::Link& link) {
        const auto onResult = [&](const TestResult& each) { link.post([this, each] { emit tested(each); }); };
        link.post([this, result = project.ask<&session::testLive>(onResult, link.stop())] {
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

void Builder::install(const ProjectSnapshot& project, const std::string& prefix) {
    setActivity(Activity::Installing);
    emit reported(tr("Installing…"));
    m_work.start([project, prefix](std::stop_token stop) { return project.ask<&session::install>(prefix, stop); },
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
    m_board.record(std::move(event));
}

void Builder::finishBuild(const BuildResult& result) {
    const QString summary = JobText::summary(m_board.lastBuild(), result);
    m_buildLog.append(summary.toStdString() + "\n");
    emit reported(summary);
    emit built(result);
}

void Builder::run(ProjectSnapshot project, const Running& running) {
    Selection& selection = project.request.selection;
    const Result<PlannedTarget> target = session::runnableTarget(*m_board.lastBuild().plan, selection);
    if (!target) {
        setActivity(Activity::Idle);
        emit reported(toQt(target.error().message));
        emit ran({.exitCode = 1, .diagnostics = {target.error()}});
        return;
    }
    selection.target = target->settings.name;
    if (running.isInTerminal) {
        setActivity(Activity::Idle);
        emit terminalWanted(runArguments(m_document.address(), selection, running.request));
        return;
    }
    m_programOutput.clear();
    setActivity(Activity::Running);
    emit reported(tr("Running %1…").arg(toQt(target->settings.name)));
    m_work.run([this, project, request = running.request](const Background::Link& link) {
        // A program that prints faster than the window can take it is made to wait, as it would be by a terminal.
        const auto room = std::make_shared<QSemaphore>(16);
        const auto onOutput = [&](std::string_view bytes) {
            while (!room->tryAcquire(1, 20))
                if (link.stop().stop_requested())
                    return;
            link.post([this, room, copy = std::string(bytes)]() mutable {
                m_programOutput.append(std::move(copy));
                room->release();
            });
        };
        const session::RunResult result = project.ask<&session::runProgram>(request, onOutput, link.stop());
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
    m_work.start([project = m_document.snapshot()](
                     std::stop_token) { return project.computer.ask<&session::clean>(project.request.folder); },
                 [this](const Result<size_t>& removed) {
                     m_board.forgetBuilds();
                     setActivity(Activity::Idle);
                     emit reported(removed ? tr("Files removed: %1").arg(*removed) : toQt(removed.error().message));
                 });
}

} // namespace fatline::gui
