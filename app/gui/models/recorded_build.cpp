#include "app/gui/models/recorded_build.h"

#include "app/gui/models/background.h"
#include "app/gui/models/qt_text.h"
#include "core/session/record.h"

namespace fatline::gui {

Result<RecordedBuild> RecordedBuild::read(const QString& path) {
    Result<BuildRecord> record = session::readRecord(path.toStdString());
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
