#include "app/gui/models/workspace.h"

#include "app/gui/models/qt_text.h"

namespace fatline::gui {

Workspace::Workspace() {
    using Source = ProblemsModel::Source;
    connect(&document, &ProjectDocument::opened, &problems, &ProblemsModel::clear);
    connect(&document, &ProjectDocument::changed, &problems, &ProblemsModel::noteEdit);
    connect(&preview, &Preview::planned, this, [this] { problems.set(Source::Preview, board.plan().diagnostics); });
    connect(&builder, &Builder::problemsFound, this,
            [this](const Diagnostics& found) { problems.set(Source::Build, found); });
    connect(&builder, &Builder::built, this,
            [this](const BuildResult& result) { problems.set(Source::Build, result.diagnostics); });
    connect(&builder, &Builder::ran, this,
            [this](const session::RunResult& result) { problems.set(Source::Run, result.diagnostics); });
    connect(&builder, &Builder::activityChanged, this, [this] {
        const bool building = builder.activity() == Builder::Activity::Building;
        preview.setBuilding(building);
        if (building) {
            problems.set(Source::Build, {});
            problems.set(Source::Run, {});
        }
    });
}

void Workspace::refresh() {
    if (!document.isOpen())
        return;
    document.reparse();
    preview.refresh();
}

} // namespace fatline::gui
