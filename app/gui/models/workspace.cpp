#include "app/gui/models/workspace.h"

#include "app/gui/models/qt_text.h"
#include "core/session/record.h"

#include <QDir>

namespace fatline::gui {

Workspace::Workspace() {
    using Source = ProblemsModel::Source;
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
    connect(&builder, &Builder::built, this,
            [this](const BuildResult& result) { problems.set(Source::Build, result.diagnostics); });
    connect(&builder, &Builder::ran, this,
            [this](const session::RunResult& result) { problems.set(Source::Run, result.diagnostics); });
    connect(&builder, &Builder::finishedAfterBuild, this,
            [this](const AfterBuildResult& result) { problems.set(Source::Run, result.diagnostics); });
    connect(&builder, &Builder::activityChanged, this, [this] {
        const bool building = builder.activity() == Builder::Activity::Building;
        preview.setBuilding(building);
        if (building) {
            problems.set(Source::Build, {});
            problems.set(Source::Run, {});
        }
    });
}

void Workspace::forget() {
    m_record.reset();
    m_recalling.drop();
    board.clear();
    problems.clear();
}

void Workspace::followDocument() {
    forget();
    emit opened();
    emit reported(folder());
    if (document.isOpen())
        recallLastBuild();
}

void Workspace::followPlan() {
    if (std::exchange(m_saidItWaits, false) && builder.activity() == Builder::Activity::Idle)
        emit reported(folder());
    // What is not trusted has a banner of its own.
    problems.set(ProblemsModel::Source::Preview,
                 preview.untrusted().empty() ? board.plan().diagnostics : Diagnostics());
}

void Workspace::recallLastBuild() {
    if (const auto path = session::findRecord(folder().toStdString()))
        m_recalling.start([path](std::stop_token) { return RecordedBuild::read(toQt(*path)); },
                          [this](Result<RecordedBuild> last) {
                              if (last)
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
    return QDir(folder()).absoluteFilePath(toQt(path));
}

void Workspace::refresh() {
    if (!document.isOpen())
        return;
    document.reparse();
    preview.refresh();
    workbench.refresh();
}

} // namespace fatline::gui
