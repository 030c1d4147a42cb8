#include "core/session/record.h"

#include "core/build/record/recorder.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline::session {

std::optional<std::string> findRecord(const std::string& folder) {
    for (const std::string& path : {projectRecordPath(folder), joinPath(folder, recordFileName)})
        if (isFile(path))
            return path;
    return std::nullopt;
}

Result<BuildRecord> readRecord(const std::string& path) {
    return readBuildRecord(path);
}

} // namespace fatline::session
