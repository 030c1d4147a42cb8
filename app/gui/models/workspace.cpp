#include "app/gui/models/workspace.h"

#include "app/gui/models/qt_text.h"
#include "core/session/record.h"

namespace fatline::gui {

Workspace::Workspace() {
    using Source = ProblemsModel::Source;
    problems.isInSettings = std::bind_front(&ProjectDocument::hasAlready, &document);
    connect(&connection, &Connection::aboutToMove, this, &Workspace::close);
    connect(&connection, &Connection::moved, this, [this] {
        toolchains.followMove();
        emit opened();
    });
    connect(this, &Workspace::preferencesChanged, &language, &LanguageServer::refresh);
    connect(&document, &ProjectDocument::opened, this, &Workspace::followDocument);
    connect(&document, &ProjectDocument::changed, &problems, &ProblemsModel::noteEdit);
    connect(&preview, &Preview::planned, this, &Workspace::followPlan);
    connect(&preview, &Preview::isWaiting, this, [this] {
        m_saidItWaits = true;
        emit reported(tr("Asking CMake…"));
    });
    connect(&builder, &Builder::reported, this, &Workspace::reported);
    connect(&builder, &Builder::problemsFound, this,
            [this](const Diagnostics& found) { problems.set(Source::Build, found); });
    connect(&builder, &Builder::built, this, &Workspace::followBuild);
    connect(&fixer, &Fixer::changed, this, &Workspace::followRemedies);
    connect(&builder, &Builder::ran, this,
            [this](const session::RunResult& result) { problems.set(Source::Run, result.diagnostics); });
    connect(&builder, &Builder::finishedAfterBuild, this,
            [this](const AfterBuildResult& result) { problems.set(Source::Run, result.diagnostics); });
    connect(&builder, &Builder::activityChanged, this, [this] {
        const bool building = builder.activity() == Builder::Activity::Building;
        preview.setBuilding(building);
        if (builder.activity() != Builder::Activity::Idle)
            fixer.stop();
        if (building) {
            m_recalling.drop();
            problems.set(Source::Build, {});
            problems.set(Source::Run, {});
        }
    });
}

void Workspace::forget() {
    m_record.reset();
    m_recalling.drop();
    fixer.stop();
    board.clear();
    problems.clear();
}

void Workspace::followDocument() {
    forget();
    emit opened();
    emit reported(document.address());
    if (document.isOpen())
        recallLastBuild();
}

void Workspace::followPlan() {
    if (std::exchange(m_saidItWaits, false) && builder.activity() == Builder::Activity::Idle)
        emit reported(document.address());
    // What is not trusted has a banner of its own.
    problems.set(ProblemsModel::Source::Preview,
                 preview.untrusted().empty() ? board.plan().diagnostics : Diagnostics());
    QStringList archs;
    for (const PlannedTarget& target : board.plan().targets)
        for (const Sourced<TargetId>& arch : target.settings.archs)
            if (arch.value.vendor != Vendor::Cpu)
                archs << toQt(toString(arch.value));
    archs.removeDuplicates();
    if (!board.jobs().empty() && !board.isTraced())
        language.followPlan(archs);
}

void Workspace::followBuild(const BuildResult& result) {
    problems.set(ProblemsModel::Source::Build, m_ofLastBuild = result.diagnostics);
    if (!result.ok && !result.stopped && !result.settingsAreWrong)
        fixer.start();
}

void Workspace::followRemedies() {
    if (!fixer.found())
        return;
    Diagnostics all = m_ofLastBuild;
    for (const Diagnostic& found : fixer.found()->diagnostics) {
        const auto known = llvm::find_if(all, [&](const Diagnostic& each) {
            return each.message == found.message && each.location == found.location;
        });
        if (known == all.end()) {
            all.push_back(found);
            continue;
        }
        // Its jobs and archs stay those of the real build.
        std::tie(known->explanation, known->fix, known->edits, known->tried, known->notes) =
            std::tie(found.explanation, found.fix, found.edits, found.tried, found.notes);
    }
    problems.set(ProblemsModel::Source::Build, all);
}

void Workspace::recallLastBuild() {
    m_recalling.start(
        [project = document.snapshot()](const std::stop_token& stop) {
            return RecordedBuild::from(project.computer.ask<&session::lastRecord>(project.request.folder, stop), {});
        },
        [this](Result<RecordedBuild> last) {
            if (!last)
                return;
            // What it said about the settings, the preview says again if it still holds.
            std::erase_if(last->result.diagnostics, [](const Diagnostic& each) { return each.jobs.empty(); });
            problems.set(ProblemsModel::Source::Build, last->result.diagnostics);
            emit recalled(*last->run.plan, last->result);
            board.recall(std::move(last->run));
        });
}

void Workspace::openRecord(RecordedBuild build) {
    document.close();
    forget();
    m_record = std::move(build);
    board.showFinished(std::exchange(m_record->run, {}));
    problems.set(ProblemsModel::Source::Build, m_record->result.diagnostics);
    emit opened();
    emit reported(m_record->path);
}

void Workspace::close() {
    m_record ? followDocument() : document.close();
}

QString Workspace::folder() const {
    return m_record ? toQt(board.plan().folder) : document.folder();
}

QString Workspace::absolutePath(const std::string& path) const {
    return joinedPath(folder(), toQt(path));
}

void Workspace::refresh() {
    if (!document.isOpen())
        return;
    preview.refresh();
    workbench.refresh();
}

} // namespace fatline::gui
