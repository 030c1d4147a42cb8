#include "core/session/record.h"

#include "core/build/record/recorder.h"
#include "core/cmake/tool_run.h"
#include "core/cmake/upkeep.h"
#include "core/process/file_stamp.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::session {
namespace {

Diagnostic noRecord() {
    return makeError("no-record", msg("There is no record yet. A build leaves one."));
}

} // namespace

std::optional<std::string> findRecord(const std::string& folder) {
    if (const Project project = readProject(folder).project; project.isCMake()) {
        std::map<int64_t, std::string> byTime;
        for (const cmake::Place& place : cmake::configuredPlaces(project))
            if (const std::string path = joinPath(place.buildFolder, recordFileName); isFile(path))
                byTime[stampOf(path).modified] = path;
        if (!byTime.empty())
            return byTime.rbegin()->second;
    }
    for (const std::string& path : {projectRecordPath(folder), joinPath(folder, recordFileName)})
        if (isFile(path))
            return path;
    return std::nullopt;
}

Result<BuildRecord> readRecord(const std::string& path) {
    return readBuildRecord(path);
}

Result<BuildRecord> lastRecord(const std::string& folder, const std::stop_token& /*stop*/) {
    const std::optional<std::string> path = findRecord(folder);
    Result<BuildRecord> record = path ? readRecord(*path) : noRecord();
    // Launchers ran in CMake's build folder.
    if (record && readProject(folder).project.isCMake()) {
        const cmake::Rebase rebase{record->plan.folder, realPath(folder)};
        std::ranges::for_each(record->result.diagnostics, rebase);
        llvm::for_each(llvm::make_second_range(record->result.outputs), rebase);
    }
    return record;
}

Result<std::string> lastRecordBytes(const std::string& folder) {
    const std::optional<std::string> path = findRecord(folder);
    return path ? readFile(*path) : noRecord();
}

} // namespace fatline::session
