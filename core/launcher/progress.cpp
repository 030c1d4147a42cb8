#include "core/launcher/progress.h"

#include "core/build/record/record_file.h"
#include "core/process/environment.h"
#include "core/process/file_lock.h"
#include "core/project/settings.h"
#include "core/store/encoding.h"
#include "core/support/files.h"

#include <llvm/Support/MemoryBuffer.h>

namespace fatline {
namespace {

constexpr const char* progressVariable = "FATLINE_PROGRESS";
constexpr const char* verifyVariable = "FATLINE_PROGRESS_VERIFY";
constexpr const char* runOnVariable = "FATLINE_PROGRESS_RUN_ON";

} // namespace

void Supervision::addTo(Command& command) const {
    command.environment[progressVariable] = progressFile;
    command.environment[verifyVariable] = verifies ? "1" : "";
    command.environment[runOnVariable] = runOn ? findSetting("run_on")->choices.at(static_cast<size_t>(*runOn)) : "";
}

Supervision Supervision::ofThisProcess() {
    return {environmentVariable(progressVariable), !environmentVariable(verifyVariable).empty(),
            choiceAs<RunOn>("run_on", environmentVariable(runOnVariable))};
}

void reportProgress(const std::string& file, std::string_view entry) {
    const Result<FileLock> lock = FileLock::acquire(file + ".lock");
    appendToFile(file, framed(entry));
}

std::vector<RecordEntry> ProgressReader::takeNew() {
    const uint64_t size = stampOf(m_file).size;
    if (size <= m_position)
        return {};
    const auto added = llvm::MemoryBuffer::getFileSlice(m_file, size - m_position, m_position, /*IsVolatile=*/true);
    std::string_view bytes = added ? (*added)->getBuffer() : "";
    std::vector<RecordEntry> entries;
    for (size_t before = bytes.size(); const std::optional<std::string_view> text = nextFrame(bytes);
         before = bytes.size()) {
        m_position += before - bytes.size();
        uint64_t room = largestExpandedRecord;
        if (std::optional<RecordEntry> entry = parseEntry(*text, room);
            entry && entry->jobs.size() == 1 && entry->events.size() == 1)
            entries.push_back(std::move(*entry));
    }
    return entries;
}

} // namespace fatline
