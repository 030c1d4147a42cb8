#include "app/gui/shell/status_bar.h"

#include "app/gui/widgets/parts.h"

#include <QProgressBar>

namespace fatline::gui {

StatusBar::StatusBar(const Workspace& workspace) {
    QLabel* status = makeShortenedLabel({}, Tone::Muted);
    status->setObjectName("status");
    auto* progress = named(new QProgressBar, "progress", tr("Progress of the build"));
    progress->setFixedSize(180, 8);
    progress->setTextVisible(false);
    progress->hide();
    setSizeGripEnabled(false);
    addWidget(status, 1);
    addPermanentWidget(progress);

    const Builder* builder = &workspace.builder;
    const ProjectDocument* document = &workspace.document;
    connect(&workspace, &Workspace::reported, status, &QLabel::setText);
    connect(builder, &Builder::activityChanged, this, [=] {
        progress->reset();
        progress->setVisible(builder->activity() == Builder::Activity::Building);
    });
    connect(&workspace.board, &JobBoard::statesChanged, this, [=] {
        const auto [finished, total] = builder->progress();
        if (builder->activity() != Builder::Activity::Building || total == 0)
            return;
        progress->setMaximum(total);
        progress->setValue(finished);
        // CMake's build tool counts its commands, or per cent.
        status->setText(document->project().isCMake() ? tr("Building: %1%").arg(100 * finished / total)
                                                      : tr("Building: %1 of %2 jobs").arg(finished).arg(total));
    });
}

} // namespace fatline::gui
