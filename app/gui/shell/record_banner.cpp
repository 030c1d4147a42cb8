#include "app/gui/shell/record_banner.h"

#include "app/gui/models/job_text.h"
#include "app/gui/models/qt_text.h"

namespace fatline::gui {

RecordBanner::RecordBanner(const Workspace& workspace) : Banner("recordBanner", Kind::Information) {
    connect(&workspace, &Workspace::opened, this, [this, &workspace] {
        const RecordedBuild* record = workspace.record();
        if (!record)
            return say({});
        const BuildRun& run = workspace.board.lastBuild();
        say(JobText::summary(run, record->result),
            tr("The record of a build by “%1” in %2, begun %3.")
                .arg(record->builtBy.simplified().left(60), workspace.folder().simplified().left(300),
                     formatMoment(run.started)));
    });
}

} // namespace fatline::gui
