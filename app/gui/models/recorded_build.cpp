#include "app/gui/models/recorded_build.h"

#include "app/gui/models/background.h"
#include "app/gui/models/qt_text.h"

namespace fatline::gui {

Result<RecordedBuild> RecordedBuild::from(Result<BuildRecord> record, const QString& path) {
    if (!record)
        return record.error();
    const auto sinceEpoch = std::chrono::duration_cast<std::chrono::milliseconds>(record->started.time_since_epoch());
    BuildRun run{.plan = shareLarge(std::move(record->plan)),
                 .started = QDateTime::fromMSecsSinceEpoch(sinceEpoch.count()),
                 .workingFolders = std::move(record->workingFolders)};
    for (BuildEvent& event : record->events)
        run.add(std::move(event));
    return RecordedBuild{path, toQt(record->builtBy), std::move(run), std::move(record->result)};
}

} // namespace fatline::gui
