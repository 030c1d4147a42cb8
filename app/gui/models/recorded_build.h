#pragma once

#include "app/gui/models/job_board.h"
#include "core/session/record.h"

namespace fatline::gui {

/// A build record, in the form that the board shows.
struct RecordedBuild {
    QString path;
    QString builtBy;
    BuildRun run;
    BuildResult result;

    /// It can take seconds.
    static Result<RecordedBuild> from(Result<BuildRecord> record, const QString& path);
};

} // namespace fatline::gui
